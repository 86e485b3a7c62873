"""Chapters are known by the numbers in their names."""

from steppingstones._building import contents


def test_a_chapter_whose_name_has_no_number_is_known_by_its_place(tmp_path):
    (tmp_path / "chapters").mkdir()
    pages = ["chapters/07-seven", "chapters/rings"]
    for page in pages:
        (tmp_path / f"{page}.ipynb").touch()
    (tmp_path / "_toc.yml").write_text("".join(f"- file: {page}\n" for page in pages))
    assert contents.chapters(tmp_path) == {7: pages[0], 2: pages[1]}
