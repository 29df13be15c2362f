"""A message as a user sees it, and Discord's limits on one."""

from dataclasses import dataclass, field

ROW, BUTTON, TEXT, GALLERY, FILE = 1, 2, 10, 12, 13
EPHEMERAL, COMPONENTS_V2 = 1 << 6, 1 << 15


def walk(components):
    for component in components:
        yield component
        yield from walk(component.get("components", []))
        yield from walk([component[key] for key in ("component", "accessory") if key in component])


@dataclass
class Shown:
    components: list
    files: dict = field(default_factory=dict)
    private: bool = False

    def _all(self, kind):
        return [part for part in walk(self.components) if part["type"] == kind]

    @property
    def text(self):
        return "\n".join(part["content"] for part in self._all(TEXT)).replace("\ufe0e", "")

    @property
    def headline(self):
        return self.text.split("\n")[0].removeprefix("### ")

    @property
    def buttons(self):
        return {part["label"]: part["custom_id"] for part in self._all(BUTTON)}

    @property
    def grid(self):
        return [[part["label"] for part in row["components"]] for row in self._all(ROW)]

    @property
    def alt(self):
        return next((part["items"][0]["description"] for part in self._all(GALLERY)), None)

    def check_limits(self):
        assert 1 <= len(list(walk(self.components))) <= 40, "components"
        texts = [part["content"] for part in self._all(TEXT)]
        assert all(texts), "an empty text"
        assert len("".join(texts).encode("utf-16-le")) // 2 <= 4000, "text"
        ids = [part["custom_id"] for part in self._all(BUTTON)]
        assert len(ids) == len(set(ids)), "a repeated id"
        assert all(1 <= len(each) <= 100 for each in ids), "id length"
        assert all(1 <= len(label) <= 80 for label in self.buttons), "label length"
        assert all(1 <= len(row) <= 4 for row in self.grid), "five buttons wrap on a phone"
        assert self.alt is None or 1 <= len(self.alt) <= 1024, "alt text"
        assert len(self.files) <= 10, "file count"
        assert all(len(data) <= 10 * 2**20 for data in self.files.values()), "file size"
        named = [part["items"][0]["media"]["url"] for part in self._all(GALLERY)]
        named += [part["file"]["url"] for part in self._all(FILE)]
        assert sorted(named) == sorted(f"attachment://{name}" for name in self.files), "files"
        return self


def check_form(form):
    assert 1 <= len(form["title"]) <= 45
    assert 1 <= len(form["custom_id"]) <= 100
    assert 1 <= len(form["components"]) <= 5
    for label in form["components"]:
        assert 1 <= len(label["label"]) <= 45
        assert len(label.get("description") or "") <= 100
        assert len(label["component"].get("value") or "") <= 4000
        options = label["component"].get("options", ())
        assert len(options) <= 25
        assert all(1 <= len(option["label"]) <= 100 for option in options)
    return form


def form_fields(form):
    fields = (label["component"] for label in form["components"])
    return {field["custom_id"]: field.get("value") or _chosen(field) for field in fields}


def preselected(form):
    """By each menu's or group of tick boxes' id, the options that are chosen when it opens."""
    fields = (label["component"] for label in form["components"])
    return {
        field["custom_id"]: [each["value"] for each in field["options"] if each.get("default")]
        for field in fields
        if "options" in field
    }


def _chosen(select):
    return "".join(each["value"] for each in select.get("options", ()) if each.get("default"))
