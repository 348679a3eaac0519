--- 23.0: mines, laid by aircraft and submarines, which strike whatever leaves their hex until they are swept.
require("fleet.options.mines.laying")
require("fleet.options.mines.striking")
require("fleet.options.mines.sweeping")
require("fleet.options.mines.display")
