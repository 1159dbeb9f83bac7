//! Outlines are parsed when they are first drawn, so this parses them all.

use regex_lite::Regex;

use crate::sources::{code_of, files_in};

#[test]
fn every_svg_path_in_the_source_parses() {
    let literal = Regex::new(r#""(M[-.\d][^"]*)""#).unwrap();
    let mut count = 0;
    for file in files_in("src") {
        for found in literal.captures_iter(&code_of(&file)) {
            let path = found[1].replace('\\', " ");
            assert!(kurbo::BezPath::from_svg(&path).is_ok(), "{}: {path}", file.display());
            count += 1;
        }
    }
    assert!(count > 0, "the pattern finds no paths");
}
