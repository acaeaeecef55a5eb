"""A reply as a browser without JavaScript sees it."""

from html.parser import HTMLParser
from urllib.parse import urljoin

from werkzeug.datastructures import MultiDict


class Form:
    def __init__(self, attributes, address):
        self.method = attributes.get("method", "get").upper()
        self.action = urljoin(address, attributes.get("action", "")).partition("#")[0]
        self.values = MultiDict()
        self.choices = {}  # by field: what can be chosen, or None where anything can be typed
        self.buttons = []

    def offers(self, name, value):
        return (name, value) in self.values.items(multi=True) or any(
            (button.get("name"), button.get("value", "")) == (name, value) for button in self.buttons
        )

    def filled(self, typed):
        """Only what a person could send: None unticks a box, and a button's name presses it."""
        values = self.values.copy()
        for name, given in typed.items():
            texts = [] if given is None else [str(one) for one in (given if isinstance(given, list) else [given])]
            for text in texts:
                choices = self.choices.get(name, ())
                assert choices is None or text in choices or self.offers(name, text), f"cannot enter {name}={text}"
            values.setlist(name, texts)
        return values


class Page(HTMLParser):
    def __init__(self, response):
        super().__init__()
        self.status, self.headers, self.html = response.status_code, response.headers, response.text
        self.address = response.request.path
        self.forms, self.links, self.tags, self._words = [], [], [], []
        self._form = self._select = None
        self.feed(self.html)
        self.text = " ".join("".join(self._words).split())

    def form(self, *fields, **values):
        """The first form that has these fields, and these values in a field or on a button."""
        for form in self.forms:
            if all(name in form.choices for name in fields) and all(form.offers(*pair) for pair in values.items()):
                return form
        raise AssertionError(f"{self.address} has no form with {fields} {values}: {self.text}")

    def attribute(self, name):
        return [attributes[name] for _, attributes in self.tags if name in attributes]

    def handle_data(self, data):
        self._words.append(data)

    def handle_endtag(self, tag):
        if tag == "form":
            self._form = None
        elif tag not in ("b", "bdi", "a"):
            self._words.append(" ")

    def handle_starttag(self, tag, attrs):
        attributes = {name: value or "" for name, value in attrs}
        self.tags.append((tag, attributes))
        if tag == "a" and "href" in attributes:
            self.links.append(urljoin(self.address, attributes["href"]))
        elif tag == "form":
            self._form = Form(attributes, self.address)
            self.forms.append(self._form)
        elif self._form and "disabled" not in attributes:
            self._control(self._form, tag, attributes)

    def _control(self, form, tag, attributes):
        name, kind = attributes.get("name"), attributes.get("type")
        if tag == "button" and kind != "button":
            form.buttons.append(attributes)
        elif tag == "select":
            self._select = name
        elif tag == "option":
            form.choices.setdefault(self._select, []).append(attributes["value"])
            if "selected" in attributes or self._select not in form.values:
                form.values[self._select] = attributes["value"]
        elif tag == "input" and kind in ("radio", "checkbox"):
            form.choices.setdefault(name, []).append(attributes.get("value", "on"))
            if "checked" in attributes:
                form.values.add(name, attributes.get("value", "on"))
        elif tag == "input" and name:
            form.choices[name] = [] if kind == "hidden" else None
            form.values.add(name, attributes.get("value", ""))
