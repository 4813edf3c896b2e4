"""The forms and links that a page offers, and how to fill in a form at random."""

from contextlib import suppress
from dataclasses import dataclass, field
from html.parser import HTMLParser
from urllib.parse import urljoin, urlsplit

from django.urls import Resolver404, resolve

WORDS = ("Ash", "Bramble", "Crow", "Dún", "Elm", "Ford", "Gull", "Heath", "Ivy", "Kite’s")
ALWAYS_TYPED = ("name", "reason", "reply")
SOMETIMES_TYPED = ("note", "story", "cause", "objective", "title", "choice")


def url_name(url):
    with suppress(Resolver404):
        return resolve(urlsplit(url).path).url_name
    return None


@dataclass
class Form:
    url: str
    is_post: bool
    controls: list = field(default_factory=list)

    @property
    def name(self):
        return url_name(self.url)

    @property
    def buttons(self):
        return [each for each in self.controls if each["type"] == "submit"]

    def filled(self, chance, boldness=0.0):
        """As one tap sends it. `boldness` is the chance that an optional field is changed."""
        data, radios = {}, {}
        for control in self.controls:
            if control["type"] == "radio":
                radios.setdefault(control["name"], []).append(control)
            elif control.get("name") and control["type"] not in ("submit", "button", "file"):
                value = _value(control, chance, chance.random() < boldness)
                if value is not None:
                    data.setdefault(control["name"], []).append(value)
        for name, group in radios.items():
            checked = [each for each in group if "checked" in each and chance.random() >= boldness]
            data[name] = [chance.choice(checked or group).get("value", "on")]
        if self.buttons and (button := chance.choice(self.buttons)).get("name"):
            data[button["name"]] = [button.get("value", "")]
        data.pop("key", None)  # With it, a second tap would count as a repeat.
        return data


def _value(control, chance, is_changed):
    kind, name, value = control["type"], control["name"], control.get("value", "")
    is_needed = "required" in control and not value
    if kind == "checkbox":
        return (value or "on") if ("checked" in control) != is_changed else None
    if kind == "select":
        options = control["options"]
        if is_changed or is_needed or (options and not value and options[0]):
            return chance.choice([each for each in options if each] or [""])
        return value
    if kind in ("number", "range") and (is_changed or is_needed):
        least, most = int(float(control.get("min") or 0)), int(float(control.get("max") or 99))
        start = int(value) if value.isdigit() and int(value) > 99 else max(least, 0)
        return max(least, min(most, start + chance.choice((-1, 1, 1, 1, 2, 2, 3, 5, 8, 14))))
    if kind == "text" and not value:
        is_wanted = is_changed and name.startswith(SOMETIMES_TYPED)
        if is_needed or is_wanted or name in ALWAYS_TYPED:
            return " ".join(chance.sample(WORDS, 2))
    return value


class Page(HTMLParser):
    """Whatever is disabled is left out, and so is a form whose buttons all are."""

    def __init__(self, url, response):
        super().__init__()
        self.url, self.links, self.all_forms = url, [], []
        self.form = self.select = self.option = self.textarea = None
        self.by_id, self.outside, self.barred = {}, [], []
        self.feed(response.content.decode())
        for control in self.outside:
            if form := self.by_id.get(control["form"]):
                form.controls.append(control)

    @property
    def forms(self):
        return [
            form
            for form in self.all_forms
            if form.buttons
            or (form not in self.barred and any(each["type"] != "hidden" for each in form.controls))
        ]

    def handle_starttag(self, tag, attrs):
        attrs = {key: value or "" for key, value in attrs}
        is_off = "disabled" in attrs or attrs.get("aria-disabled") == "true"
        if tag == "form":
            url = urljoin(self.url, attrs.get("action") or attrs.get("hx-get", ""))
            self.form = self.by_id[attrs.get("id")] = Form(url, attrs.get("method") == "post")
            self.all_forms.append(self.form)
        elif is_off:
            if tag == "button":
                self.barred.append(self.by_id.get(attrs["form"]) if "form" in attrs else self.form)
        elif tag == "option" and self.select:
            self.option = attrs
            if "value" in attrs:
                self.handle_data(attrs["value"])
        elif tag in ("input", "select", "textarea", "button"):
            self._add(tag, attrs)
        if not is_off and tag in ("a", "button") and (to := attrs.get("hx-get", attrs.get("href"))):
            self.links.append(urljoin(self.url, to).partition("#")[0])

    def handle_data(self, data):
        if self.option is not None:
            self.select["options"].append(data)
            if "selected" in self.option:
                self.select["value"] = data
            self.option = None
        elif self.textarea:
            self.textarea["value"] = data.strip()

    def handle_endtag(self, tag):
        if tag in ("form", "select", "option", "textarea"):
            setattr(self, tag, None)

    def _add(self, tag, attrs):
        control = {"type": {"button": "submit", "select": "select"}.get(tag, "text"), **attrs}
        if tag == "select":
            self.select = control = control | {"options": []}
        elif tag == "textarea":
            self.textarea = control
        if "form" in control:
            self.outside.append(control)
        elif self.form:
            self.form.controls.append(control)
