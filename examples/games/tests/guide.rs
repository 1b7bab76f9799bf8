//! The guide quotes these examples. Each quotation follows a comment that names its file.

use std::fs;
use std::path::Path;

#[test]
fn each_quotation_is_in_its_file() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let guide = fs::read_to_string(root.join("docs/adding-a-game.md")).unwrap();
    let sections: Vec<_> = guide.split("<!-- ").skip(1).collect();
    let blocks = guide.matches("```rust").count() + guide.matches("```js\n").count();
    assert!(blocks > 0 && sections.len() == blocks, "each block of Rust or JavaScript must name its file");

    for section in sections {
        let (file, rest) = section.split_once(" -->").unwrap();
        let (_language, quotation) = rest.split("```").nth(1).unwrap().split_once('\n').unwrap();
        let source = fs::read_to_string(root.join(file)).unwrap();
        assert!(source.contains(quotation), "{file} no longer has:\n{quotation}");
    }
}
