//! Editing a scenario's files: only what changed is rewritten, and nothing is lost.

use flagplot_core::board::map_file::MapFile;
use flagplot_core::content::{Deployment, Item, Library, SCENARIO_FILE, ScenarioFile, Sources};
use flagplot_workshop::{Draft, Outside, Recovery, ron_text};
use std::fs;

const WRITTEN: &str = r##"// My scenario.
Scenario(
    format: 1, game: "picket",
    title: r#"The "strait""#, /* for /* now */ */
    turns: 4, // was 5
    deployment: [
        // Red
        (side: "red", units: ["Gunboat", "Decoy"], at: Some("0502")), // the picket
        (side: "red", units: ["Mine"], at: "0505", apart: true),

        // Blue
        (side: "blue", units: ["Runner"], at: "0102")
    ],
)
"##;

fn stock() -> Library {
    Sources::folder(concat!(env!("CARGO_MANIFEST_DIR"), "/../..").as_ref()).read()
}

fn read<T: serde::de::DeserializeOwned>(text: &str) -> T {
    ron::Options::default().with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME).from_str(text).unwrap()
}

/// Expects a change to the value to do to the text just what some replacements do.
#[track_caller]
fn assert_edit(change: impl FnOnce(&mut ScenarioFile), replacements: &[(&str, &str)]) {
    let mut file = read(WRITTEN);
    change(&mut file);
    let expected = replacements.iter().fold(WRITTEN.to_owned(), |text, (old, new)| text.replacen(old, new, 1));
    assert_eq!(ron_text::update(WRITTEN, &file).unwrap(), expected);
}

#[test]
fn a_changed_value_changes_only_its_own_text() {
    assert_edit(|file| file.turns = 6, &[("turns: 4", "turns: 6")]);
    assert_edit(|file| file.deployment[0].at = Some("0503".into()), &[("0502", "0503")]);
    assert_edit(|file| drop(file.deployment[0].units.remove(0)), &[("\"Gunboat\", ", "")]);
    assert_edit(|file| file.deployment[1].units.push("Mine".into()), &[("\"Mine\"", "\"Mine\", \"Mine\"")]);
    assert_edit(|file| file.deployment[1].apart = false, &[(", apart: true", "")]);
    assert_edit(|file| file.deployment[2].together = true, &[("\"0102\"", "\"0102\", together: true")]);
    assert_edit(|file| file.title = String::new(), &[("r#\"The \"strait\"\"#", "\"\"")]);
}

#[test]
fn entries_come_go_and_move_with_their_comments() {
    let first = "(side: \"red\", units: [\"Gunboat\", \"Decoy\"], at: Some(\"0502\")), // the picket\n        ";
    let second = "(side: \"red\", units: [\"Mine\"], at: \"0505\", apart: true),\n";
    let added = |file: &mut ScenarioFile| {
        file.deployment.push(Deployment { at: Some("0103".into()), ..file.deployment[2].clone() })
    };
    assert_edit(added, &[("\"0102\")", "\"0102\"),\n        (side: \"blue\", units: [\"Runner\"], at: \"0103\")")]);
    assert_edit(|file| drop(file.deployment.remove(0)), &[(first, "")]);
    assert_edit(
        |file| file.deployment.swap(0, 1),
        &[(&format!("        {second}"), ""), ("// Red", &format!("{second}        // Red"))],
    );
}

#[test]
fn in_every_stock_scenario_and_map_one_change_is_one_line_and_taking_it_back_restores_the_text() {
    let changed = |a: &str, b: &str| a.lines().zip(b.lines()).filter(|(a, b)| a != b).count();
    for item in stock().items() {
        for (name, text) in item.folder().files() {
            if name == SCENARIO_FILE {
                let file: ScenarioFile = read(text);
                for line in (0..file.deployment.len()).filter(|&line| !file.deployment[line].units.is_empty()) {
                    let mut edited = file.clone();
                    edited.deployment[line].units[0] = "Tug".into();
                    let new = ron_text::update(text, &edited).unwrap();
                    assert_eq!((changed(text, &new), &*ron_text::update(&new, &file).unwrap()), (1, &**text));
                }
                assert_eq!(read::<ScenarioFile>(&ron_text::write("Scenario", &file).unwrap()), file);
            } else if name.rsplit('/').next() == Some("map.ron") {
                let mut map: MapFile = read(text);
                map.sites[1].name = "Stanley".into();
                assert_eq!(changed(text, &ron_text::update(text, &map).unwrap()), 1);
            }
        }
    }
}

fn set_turns(draft: &mut Draft, turns: u32) {
    draft.change("Length", |files| files.update(SCENARIO_FILE, |file: &mut ScenarioFile| file.turns = turns)).unwrap();
}

fn turns(draft: &Draft) -> u32 {
    draft.scenario().unwrap().file.turns
}

fn on_disk(text: &str) -> (tempfile::TempDir, std::path::PathBuf, Draft) {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("mine").join(SCENARIO_FILE);
    flagplot_core::home::write_safely(&file, text.as_bytes()).unwrap();
    let draft = Draft::open(file.parent().unwrap(), home.path()).unwrap();
    (home, file, draft)
}

#[test]
fn every_stock_scenario_copies_then_opens_and_saves_ten_times_with_the_same_bytes() {
    for item in stock().items() {
        let Item::Scenario(scenario) = item else { continue };
        let home = tempfile::tempdir().unwrap();
        let folder = home.path().join("copy");
        Draft::copy_of(&scenario, &folder, home.path()).unwrap().save().unwrap();
        for _ in 0..10 {
            let mut draft = Draft::open(&folder, home.path()).unwrap();
            set_turns(&mut draft, 77);
            set_turns(&mut draft, scenario.file.turns);
            draft.save().unwrap();
        }
        for name in scenario.folder.files().keys().filter(|name| !name.starts_with("tests/")) {
            assert_eq!(
                fs::read(folder.join(name)).unwrap(),
                fs::read(scenario.folder.path().unwrap().join(name)).unwrap()
            );
        }
    }
}

#[test]
fn a_file_from_windows_keeps_its_mark_and_its_line_endings() {
    let windows = format!("\u{feff}{}", WRITTEN.replace('\n', "\r\n"));
    let (_home, file, mut draft) = on_disk(&windows);
    set_turns(&mut draft, 6);
    draft.save().unwrap();
    assert_eq!(fs::read_to_string(file).unwrap(), windows.replace("turns: 4", "turns: 6"));
}

#[test]
fn undo_and_redo_have_no_limit_and_typing_is_one_step() {
    let (_home, _, mut draft) = on_disk(WRITTEN);
    (5..=304).for_each(|length| set_turns(&mut draft, length));
    for text in ["a", "ab"] {
        draft
            .keep_changing("Typing", |files| {
                files.update(SCENARIO_FILE, |file: &mut ScenarioFile| file.title = text.into())
            })
            .unwrap();
    }
    (0..301).for_each(|_| draft.undo());
    assert_eq!((draft.is_saved(), draft.undo_label()), (true, None));
    (0..300).for_each(|_| draft.redo());
    assert_eq!((turns(&draft), draft.redo_label()), (304, Some("Typing")));
}

#[test]
fn an_outside_change_is_taken_in_and_never_silently_overwrites_or_is_overwritten() {
    let (_home, file, mut draft) = on_disk(WRITTEN);
    fs::write(&file, WRITTEN.replace("turns: 4", "turns: 5")).unwrap();
    assert_eq!(
        (draft.take_in_outside_changes(), turns(&draft)),
        (Ok(Outside::Reloaded(vec![SCENARIO_FILE.into()])), 5)
    );
    set_turns(&mut draft, 6);
    fs::write(&file, WRITTEN.replace("turns: 4", "turns: 7")).unwrap();
    assert!(draft.save().unwrap_err().message.contains("changed outside"));
    assert_eq!(turns(&draft), 7);
    draft.undo();
    draft.save().unwrap();
    assert!(fs::read_to_string(file).unwrap().contains("turns: 6"));
}

#[test]
fn unsaved_work_outlives_a_crash_until_it_is_saved() {
    let (home, _, mut draft) = on_disk(WRITTEN);
    set_turns(&mut draft, 6);
    draft.keep_for_recovery().unwrap();
    drop(draft);
    let mut draft = Recovery::all(home.path())[0].resume(home.path()).unwrap();
    assert_eq!((turns(&draft), draft.is_saved()), (6, false));
    draft.save().unwrap();
    assert!(Recovery::all(home.path()).is_empty());
}
