--- A guided game: lessons that the window shows beside a decision. A decision with a lesson is put to the player,
--- unless they have chosen a standing order for it themselves.
local rules = require("lib.rules")

local guide = {}

--- Like a prompt, its functions see only what the deciding side knows, and can change nothing.
---@class Lesson
---@field title string
---@field text string[]|fun(request: Request): string[] paragraphs
---@field rule? string leads to the rules reference
---@field side? string only for this side's decisions
---@field kind? string only for decisions of this kind
---@field when? fun(request: Request): any only while this holds
---@field places? Place[]|fun(request: Request): Place[] ringed on the chart

local KEYS = { title = true, text = true, rule = true, side = true, kind = true, when = true, places = true }

---@type Lesson[]
local lessons = {}

--- Adds a lesson. A decision shows the first that suits it.
---@param lesson Lesson
function guide.lesson(lesson)
  rules.loading("guide.lesson")
  rules.check_keys("a lesson", lesson, KEYS)
  if type(lesson.title) ~= "string" or type(lesson.text) ~= "table" and type(lesson.text) ~= "function" then
    error('a lesson needs a `title`, and its `text` as a list of paragraphs: { "…", "…" }')
  end
  rules.note("adds", ("the lesson '%s'"):format(lesson.title))
  table.insert(lessons, lesson)
end

---@param request Request
---@return Lesson?
function guide.lesson_for(request)
  for _, lesson in ipairs(lessons) do
    local suits = (lesson.side or request.side) == request.side and (lesson.kind or request.kind) == request.kind
    if suits and (not lesson.when or lesson.when(request)) then
      return lesson
    end
  end
end

return guide
