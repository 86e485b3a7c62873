"""A list gives the same words however it was saved, or an error that says why not."""

import gzip
import io
import json
import warnings
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from steppingstones.ladders import word_graph
from steppingstones.search import shortest_path
from steppingstones.wordlist import load_words, read_words, tidy

PETS = ["cat", "dog", "hen", "pig"]


def read(text, name="list.txt", **options):
    data = text.encode() if isinstance(text, str) else text
    return read_words(data, name, **options)


@pytest.mark.parametrize(
    "text",
    [
        "cat\ndog\nhen\npig",
        "pig\r\nHEN\r\n\r\n  Dog \t\r\ncat\rcat\n",
        "# my pets\ncat # a note, with a comma\ndog\nhen\t#x\npig\n",
        "cat dog\nhen pig\n",
        "cat dog hen\npig\n",
        "pig hen cat dog hen\ncat pig dog pig hen\n",
        "cat,dog;hen\tpig",
        "cat, dog,\nhen, pig,\n",
        "cat,\ndog,\nhen,\npig,\n",
        "\ufeffcat\u00a0dog\u200b\n\ufeffhen pi\u00adg",
        "\"cat\", 'dog', “hen”, ‘pig’",
        "- cat\n- dog\n* hen\n• pig\n",
        "1. cat\n2. dog\n3. hen\n4. pig\n",
        "cat 12\ndog 7\nhen 1,200\npig 1\n",
        "cat,12\ndog,\nhen,3.5\npig,1\n",
        "cat,\ndog,7\nhen,3\npig,1\n",
        '// pets\n["cat", "d\\u006fg", "hen", "pig"]',
        '```json\n["cat", "dog", "hen", "pig"]\n```\n',
        "ｃａｔ ＤＯＧ hen pig",
        '["cat", "Dog", "hen", "pig"]',
        '[\n  "cat",\n  "dog",\n  "hen",\n  "pig",\n]\n',
        "# from Python\n['cat', 'dog', 'hen', 'pig']\n",
        '{"title": "Pets", "words": ["cat", "dog", "hen", "pig"]}',
        "cat\ndog\nhen\npig\n\x1a",
    ],
)
def test_forms_that_need_no_comment(text):
    found = read(text)
    assert (found.words, found.notice) == (PETS, "")


@pytest.mark.parametrize(
    ("text", "notice"),
    [
        ("My pets\ncat\ndog\nhen\npig\n", "'My pets' for a title"),
        ("pets, week 3\nby class four\n\ncat\ndog\nhen\npig\n", "for a title"),
        ("Week 3\ncat\ndog\nhen\npig\n", "'Week 3' for a title"),
        ("My pets\ncat, dog, hen, pig\n", "'My pets' for a title"),
        ("OUR ZOO\ncat,dog,hen,pig\n", "'OUR ZOO' for a title"),
        ('My pets\n["cat", "dog", "hen", "pig"]', "'My pets' for a title"),
        ("Kind of pet,Number of legs\ncat,4\ndog,4\nhen,2\npig,4\n", "for a header"),
        ("word,count\ncat,12\ndog,7\nhen,3\npig,1\n", "for a header"),
        ("Count;Word\n1,5;cat\n2;dog\n;;\n3;hen\n4;pig\n", "for a header"),
        (
            "word\tpos\tcount\ncat\tnoun\t1\ndog\tverb\t2\nhen\tname\t3\npig\tnoun\t4\n",
            "for a header",
        ),
        (
            'sep=,\nPets,\n\n"word" ,"count"\n"cat" ,"1,000"\ndog,2\nhen,3\npig,4\n',
            "for a header",
        ),
        (",word\n0,cat\n1,dog\n2,hen\n3,pig\n", "for a header"),
        (
            'word,definition\ncat,"purrs,\nsleeps"\ndog,barks\nhen,clucks\npig,oinks\n',
            "for a header",
        ),
        ("cat,noun,1\ndog,noun,2\nhen,noun,3\npig,noun,4\n", "only column 1"),
        ("some pets:\ncat dog hen pig\n", "for a title"),
        ("Animal,Times seen\ncat,1\ndog,2\nhen,3\npig,4\n", "for a header"),
        ("Pets,,\nname,kind,n\ncat,a,1\ndog,a,2\nhen,a,3\npig,a,4\n", "for a header"),
        (
            "cat\ndog\nguinea pig\nhen\npig\n",
            "1 entry that is not a word: 'guinea pig'",
        ),
        ("word,count\ncat,1\ndog,2\nguinea pig,9\nhen,3\npig,4\n", "'guinea pig'"),
        (
            "cat,it likes fish\ndog,it likes bones\nhen,lays an egg\npig,oink",
            "only column 1",
        ),
        ("word,count\ncat,1\ndog,2\nhen,3\npig,4\nTotal,10\n", "for a total"),
        ("cat dog\nhen pig\ncat\ndog\n", "all of 'cat dog'"),
        ("pig,hen\ndog,cat\n", "all of 'pig,hen'"),
        ("pig -> hen -> dog\ncat -> dog -> pig\n", "Skipped 4"),
        ("Pets: cat, dog, hen, pig\n", "Skipped 1"),
        ("Name: Ada\ncat\ndog\nhen\npig\n", "for a title"),
        ("word\npig\nhen\ncat\ndog\n", "'word' for a header"),
        ('"Word"\n"cat"\n"dog"\n"hen"\n"pig"\n', "'Word' for a header"),
        ("Pets\npig\nhen\ncat\ndog\n", "'Pets' for a header"),
        ("mine\ncat\ndog\nhen\npig\n", "'mine' for a header"),
        ("animals\n" + "pig\nhen\ncat\ndog\n" * 3, "'animals' for a header"),
        ("Animals\nPIG\nHEN\nCAT\nDOG\n", "'Animals' for a header"),
        ('My list\n""\nword\ncat\ndog\nhen\npig\n', "'word' for a header"),
        ("word,french\ncat,chat\ndog,chien\nhen,poule\npig,porc\n", "only column 1"),
        ("Deutsch;word\nKatze;cat\nHund;dog\nHuhn;hen\nSau;pig\n", "only column 2"),
        ("sep=,\nWord\npig\nhen\ncat\ndog\n", "'Word' for a header"),
        ("Pets,\nword,fr\ncat,chat\ndog,chien\nhen,poule\npig,porc", "only column 1"),
        ("cat\u00a0- chat\ndog - chien\nhen - poule\npig - porc", "not its meaning"),
        ("cat (noun)\ndog (noun)\nhen\npig (verb)\n", "in brackets"),
        ("cat\ndog - barks, often\nhen\npig\n", "not its meaning"),
        ("cat dog, hen, pig", "'cat dog' for separate words"),
        ("cat\ncat's\nc#\n3rd\ndog\nhen\nx-ray\npig\n", "Skipped 4 entries"),
        ('["cat", null, true, 3, "dog", "hen", "pig"]', "Skipped 3 entries"),
    ],
)
def test_the_reader_is_told_of_every_guess(text, notice):
    found = read(text)
    assert found.words == PETS
    assert notice in found.notice


@pytest.mark.parametrize("number", ["", "1. ", "- "])
@pytest.mark.parametrize(
    "mark",
    [" - ", " -- ", "- ", " – ", "—", ": ", ":", " = ", " -> ", " / ", " (n.): "],
)
def test_a_meaning_beside_a_word_is_left_out(mark, number):
    meanings = ["chat", "it barks, and it bites", "not a cock - a hen", "(slang) swine"]
    lines = [number + word + mark + meanings[i] for i, word in enumerate(PETS)]
    found = read("\n".join(lines))
    assert found.words == PETS
    assert "not its meaning" in found.notice


@pytest.mark.parametrize("separator", [",", ", ", ";", "\t", " | ", " "])
@pytest.mark.parametrize(
    "rows",
    [
        ["cat/chat", "horse/cheval"],
        ["English/French", "cat/chat", "dog/chien"],
        ["cat/chat/Katze", "mouse/souris/Maus", "dog/chien"],
        ["cold/not warm", "cord/rope", "ward/a room"],
    ],
)
def test_two_columns_of_words_are_refused(rows, separator):
    with pytest.raises(ValueError, match="may hold meanings as well as words"):
        read("\n".join(rows).replace("/", separator))


def test_a_title_above_a_single_word():
    assert read("five letter words\napple\n").words == ["apple"]


@pytest.mark.parametrize(
    "text",
    [
        "Paris London Rome\nlion tiger\n",
        "apple banana\ncherry date\nfig grape\n",
        "mule,horse,\ndog,ox\n",
        "word,ward,cord\nhand,foot,knee\n",
        "word, count, rank,\nhand, foot\n",
    ],
)
def test_words_are_not_taken_for_a_heading(text):
    found = read(text)
    assert found.words == sorted(text.lower().replace(",", " ").split())
    assert "and of the other lines, for words" in found.notice


@pytest.mark.parametrize(
    "text", ["word\nwork\nworm", "Paris\ncat\nhorse", "horse\ndog\ncat"]
)
def test_a_first_word_that_may_be_a_header_is_kept_with_a_notice(text):
    found = read(text)
    assert found.words == sorted(text.lower().split())
    assert "If it is a header" in found.notice


def test_word_and_count_can_be_words():
    assert read("word,ward,count,warm,work\ncat,dog\n").words[:2] == ["cat", "count"]
    assert read("word,count\ncat,9\ntotal,4\n").words == ["cat", "total"]
    assert read("count\nword\n").words == ["count", "word"]


def test_a_system_dictionary(tmp_path):
    path = tmp_path / "words"
    path.write_text("A\nA's\nAbby\nAbby's\nZürich\nable\nr2d2\nzoo\nzoo's\n", "utf-8")
    with pytest.warns(UserWarning, match="Skipped 4 entries .*A's.*Abby's.*r2d2"):
        assert load_words(path) == ["a", "abby", "able", "zoo", "zürich"]
    with pytest.warns(UserWarning):
        assert load_words(str(path), length=4) == ["abby", "able"]


def test_a_clean_list_gives_no_warning(course_words):
    with warnings.catch_warnings(action="error"):
        assert len(load_words(course_words)) == 2415


@pytest.mark.parametrize(
    "ladder",
    [
        ["mère", "père", "pire"],
        ["maße", "muße", "muse"],
        ["кот", "кит", "бит"],
        ["οδος", "οδοι"],
        ["काम", "नाम", "नीम"],
    ],
)
def test_ladders_in_other_languages(ladder):
    graph = word_graph(read("\n".join(ladder).title()).words)
    assert shortest_path(graph, ladder[0], ladder[-1]) == ladder


def test_an_accent_is_part_of_its_letter():
    assert read("e\u0301te\u0301\nÉTÉ\nété\n", length=3, encoding="utf-8").words == [
        "été"
    ]


def test_lower_casing_keeps_the_length_of_every_letter():
    letters = [c for c in map(chr, range(0x110000)) if c.lower() != c and c.isalpha()]
    assert [c for c in letters if len(tidy(c)) != 1] == []
    assert read("İZMİR\nSTRAẞE\n").words == ["izmir", "straße"]


@pytest.mark.parametrize("end", ["", "\x1a", "\r\n", "\r\n\x1a"])
@pytest.mark.parametrize("name", ["WORDS3.TXT", "old/words3.txt"])
def test_packed_words_take_their_length_from_the_name(name, end):
    assert read("CATDOGHENPIG" + end, name).words == PETS


def test_packed_words_take_their_length_from_the_caller():
    assert read("catdoghenpig\x1a", length=3).words == PETS
    assert read("catdoghenpig\n", length=3).words == PETS
    assert "Check that this is their length" in read("hencatpigdog", length=4).notice


def zipped(member):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr(member, "cat dog")
    return data.getvalue()


@pytest.mark.parametrize(
    ("data", "options", "cause"),
    [
        (b"", {}, "is empty"),
        (b"\xef\xbb\xbf \r\n", {}, "is empty"),
        (b"# nothing yet\n", {}, "has no words in it"),
        (b"12\n34\n", {}, "no words in it, only entries such as '12', '34'"),
        (b"cat\nhorse\n", {"length": 4}, "no word of 4 letters. Its words have 3 or 5"),
        (b"elephant\n", {"length": 4}, "no word of 4 letters"),
        (b"catdoghe", {"name": "WORDS3.TXT"}, "8 letters do not divide by 3"),
        (b"catdog" * 20, {}, "If these are packed words, give their length"),
        (b"%PDF-1.7\ncat dog", {}, "is a PDF"),
        (zipped("word/document.xml"), {}, "is a Word file"),
        (zipped("xl/workbook.xml"), {}, "an Excel workbook"),
        (zipped("words.txt"), {}, "a zip archive"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", {}, "is a Word or Excel file"),
        (b"{\\rtf1 cat dog}", {}, "is a rich text"),
        (b"<!DOCTYPE html>\n<p>cat dog</p>", {}, "is a web page"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0", {}, "is not a text file"),
        (b"cat\n\x1b[31mdog\n", {}, "line 2 has a control code"),
        (gzip.compress(b"cat dog", mtime=0)[:-6], {}, "damaged or cut short"),
        (b"caf\x81\nto", {}, "is not text in Unicode or Windows-1252"),
        (b'["cat",\n"dog', {}, "looks like JSON but breaks off .* line 2"),
        (b'[["cat"], ["dog"]]', {}, "not a flat array"),
        (b"[" * 100_000, {}, "not a flat array"),
        (b"word\nward\ncord", {}, "may be a header or a word"),
        (b"cold\nnot warm\n\ncord\na thin rope", {}, "may hold meanings"),
        (b"word,french\n,chat\n,chien", {}, "has no words in it"),
        (b"pets: cat, dog\nfarm: hen, pig", {}, "before the colon or after it"),
        ("cat\ndog".encode("utf-16-le"), {}, "control code.*in UTF-8"),
        (b"cat,chat,1\ndog,chien,2\n", {}, "words in columns 1 and 2"),
        (b'word,count\ncat,1\n"dog,2\nhen,3\n', {}, "quotation mark .* after 'cat,1'"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_each_refusal_names_its_cause(data, options, cause):
    with pytest.raises(ValueError, match=rf"^(list.txt|WORDS3.TXT) .*{cause}"):
        read(data, **options)


def test_paths_that_are_not_files(tmp_path):
    with pytest.raises(ValueError, match="There is no file called .*lost.txt"):
        load_words(tmp_path / "lost.txt")
    with pytest.raises(ValueError, match="is a folder"):
        load_words(tmp_path)
    with pytest.raises(ValueError, match="cannot be read"):
        load_words(tmp_path / ("x" * 300))


def test_arguments_of_the_wrong_kind():
    with pytest.raises(TypeError, match=r"load_words\(length=5\)"):
        load_words(5)
    with pytest.raises(TypeError, match="whole number"):
        load_words(length="5")
    with pytest.raises(ValueError, match="at least 1"):
        read("cat dog", length=0)
    with pytest.raises(ValueError, match="2 to 8 letters"):
        load_words(length=9)
    with pytest.raises(TypeError, match="bytes of a file"):
        read_words("cat dog", "list.txt")


def table(separator, header=("word", "count")):
    def write(words):
        rows = [header, *((word, str(n)) for n, word in enumerate(words))]
        return "\n".join(separator.join(row) for row in rows)

    return write


LAYOUTS = {
    "lines": "\n".join,
    "padded": lambda words: "".join(f"  {word}\t\n\n" for word in words),
    "comments": lambda words: "# a list\n" + " # note\n".join(words),
    "title": lambda words: "My own word list\n" + "\n".join(words),
    "spaces": " ".join,
    "commas": ", ".join,
    "semicolons": ";".join,
    "tabs": "\t".join,
    "quoted": lambda words: ",".join(f'"{word}"' for word in words),
    "json": json.dumps,
    "indented json": lambda words: json.dumps(words, indent=2, ensure_ascii=False),
    "csv": table(","),
    "tsv": table("\t"),
    "csv with an unknown header": table(";", ("Vokabel", "Anzahl")),
}
WESTERN = st.sampled_from(
    ["cat", "horse", "quay", "of", "café", "mère", "niño", "grün", "garçon", "être"]
)
RUSSIAN = st.sampled_from(["кот", "кит", "ёж", "книга", "дом", "окно"])
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-32"]


@pytest.mark.parametrize("layout", LAYOUTS)
@given(data=st.data())
@settings(max_examples=10)
@pytest.mark.slow
def test_a_list_written_in_any_form_reads_back(layout, data):
    encoding = data.draw(st.sampled_from([*UNICODE, "cp1252"]))
    word = WESTERN if encoding == "cp1252" else WESTERN | RUSSIAN
    words = data.draw(st.lists(word, min_size=6, max_size=12, unique=True))
    case = data.draw(st.sampled_from([str.lower, str.upper, str.title]))
    text = LAYOUTS[layout]([case(word) for word in words])
    text += data.draw(st.sampled_from(["", "\n"]))
    text = text.replace("\n", data.draw(st.sampled_from(["\n", "\r\n", "\r"])))
    saved = data.draw(st.sampled_from([bytes, gzip.compress]))(text.encode(encoding))
    assert read(saved).words == sorted(set(words))


@given(st.integers(1, 8), st.data())
def test_a_packed_list_reads_back(n, data):
    words = sorted(
        data.draw(st.sets(st.text("abc", min_size=n, max_size=n), min_size=1))
    )
    assert read("".join(words), f"WORDS{n}.TXT").words == words
    assert read("".join(words), length=n).words == words


PIECES = [*"ab É,;|\t\n\r\"'#[]{}:1.-\x1a\0\u0301", "word", "count", "cat", "\n"]
MESSES = st.lists(st.sampled_from(PIECES), max_size=40).map("".join).map(str.encode)
STARTS = st.sampled_from([b"", b"", b"\xff\xfe", b"\xef\xbb\xbf", b"\x1f\x8b", b"["])


@given(
    STARTS,
    st.binary(max_size=60) | MESSES,
    st.sampled_from(["list.txt", "WORDS2.TXT"]),
    st.none() | st.integers(1, 4),
)
@settings(max_examples=300)
@pytest.mark.slow
def test_any_bytes_give_words_or_a_sentence(start, data, name, length):
    try:
        found = read_words(start + data, name, length=length)
    except ValueError as error:
        assert str(error).startswith(
            (f"{name} is ", f"{name} has ", f"{name} looks ", f"{name} begins ")
        )
        assert str(error).isprintable() and str(error).endswith(".")
    else:
        assert found.words == sorted(set(found.words)) != []
        assert all(tidy(word) == word and word[0].isalpha() for word in found.words)
        assert found.notice.isprintable()


OLD_LISTS = [
    ("windows-1254", "boş koş kuş kış"),
    ("iso-8859-2", "mąka ręka rzeka żaba"),
    ("windows-1250", "muž nůž řeka žena"),
    ("windows-1257", "ačiū upė žuvis"),
    ("windows-1251", "кит кот"),
    ("cp850", "café mère"),
    ("mac-roman", "café thé"),
]


@pytest.mark.parametrize(("encoding", "words"), OLD_LISTS)
def test_an_old_encoding_is_never_guessed_in_silence(encoding, words):
    data = words.replace(" ", "\n").encode(encoding)
    try:
        said = read(data).notice
    except ValueError as error:
        said = str(error)
    assert all(part in said for part in ["encoding=", "--encoding", "upload"])
    found = read(gzip.compress(data), encoding=encoding)
    assert (found.words, found.notice) == (sorted(words.split()), "")


def test_a_western_list_still_gives_its_words():
    found = read("mère\npère\n".encode("cp1252"))
    assert found.words == ["mère", "père"]
    assert "Windows-1252, which gives 'mère'." in found.notice


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-be"])
def test_unicode_is_no_guess(encoding):
    found = read("\ufeffmère\nкот".encode(encoding))
    assert (found.words, found.notice) == (["mère", "кот"], "")


@pytest.mark.parametrize("word", ["Zoë", "Åsa", "İpek", "Łucja", "Nuño", "Søren", "李"])
def test_a_very_short_file_of_utf_8_is_read_as_that(word):
    assert read(word + "\n").words == [tidy(word)]


@pytest.mark.parametrize("name", ["ascii", "utf-8", "turkish", "hex", "rot13", "\0"])
def test_a_wrong_encoding_is_named(name):
    with pytest.raises(ValueError, match="^list.txt .*encoding"):
        read("kış".encode("cp1254"), encoding=name)


def test_the_command_takes_an_encoding(command, tmp_path):
    (tmp_path / "tr.txt").write_bytes("kış\nkuş\nkoş\nboş\n".encode("cp1254"))
    question = "ladder", "kış", "boş", "--words", "tr.txt"
    assert "--encoding" in command(*question).stderr
    done = command(*question, "--encoding", "windows-1254")
    assert ("kış koş boş" in done.stdout, done.stderr) == (True, "")
    assert "goes with --words" in command("ladder", "--encoding", "utf-8").stderr


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
@pytest.mark.parametrize("end", ["\n", "\r\n"])
@pytest.mark.parametrize(
    ("name", "text", "notice"),
    [
        ("en.dic", "4\ncat/SM\ndog\nhen/1,2\t7\npig po:noun\n", "Hunspell"),
        ("en.txt", "4 # pets\n\tby Ann, Bo\ncat/S\ndog/M\nhen\npig\n", "Hunspell"),
        ("en.dic", "cat/SM\ndog\nhen\npig\n", "Hunspell"),
        ("a.dat", "* a list\ncat\ndog*12,,3\nhen+\npig 2,1\n* End\n", "GraphBase"),
    ],
)
def test_flags_and_counts_are_not_part_of_a_word(name, text, notice, end, pack):
    found = read(pack(text.replace("\n", end).encode()), name)
    assert found.words == PETS
    assert notice in found.notice and "Skipped" not in found.notice


def test_a_slash_or_a_star_in_a_plain_list_is_no_flag():
    assert read("cat\nand/or\ndog\nc++\nb*\n* hen\npig\n").words == PETS
    assert read("cat\n3\ndog\nhen\npig\nTCP/IP\n").words == PETS
    assert read("5\ncat\ndog\nhen\npig\nkm/h\n").words == PETS


def test_a_hunspell_dictionary_takes_its_encoding_from_its_rules(tmp_path):
    (tmp_path / "pl.aff").write_text("# Polish\nSET ISO8859-2\n")
    (tmp_path / "pl.dic").write_bytes("2\nmąka/M\nręka\n".encode("iso-8859-2"))
    with pytest.warns(UserWarning, match="Hunspell") as caught:
        assert load_words(tmp_path / "pl.dic") == ["mąka", "ręka"]
    assert caught[0].filename == __file__
