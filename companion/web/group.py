"""The group: its name, its other devices, and its data."""

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from werkzeug import Response

from companion.games.fields import read_text
from companion.refusal import Unreadable
from companion.storage import groups, regulars, tables, transfer
from companion.storage.models import db
from companion.table.start import LONGEST_NAME
from companion.web import access, limits, links
from companion.web.documents import NotJson, read_document
from companion.web.downloads import as_json, download
from companion.web.errors import on_refusal
from companion.web.forms import NameForm

routes = Blueprint("group", __name__)


def _done(message: str, address: str = "/group") -> Response:
    db.session.commit()
    flash(message)
    return redirect(address, 303)


@routes.get("/group")
def page() -> str:
    own = groups.of_key(access.browser_key_hash())
    if not own:
        return render_template("group/none.html")
    group, *others = own
    return render_template(
        "group/group.html",
        group=group,
        others=others,
        form=NameForm(data={"name": group.name}),
        regulars=sorted(regulars.of_group(group.id), key=lambda regular: regular.name_key),
        members=groups.count_members(group),
        link=url_for(".invitation", token=links.group_token(group)),
        link_days=links.GROUP_LINK_DAYS,
    )


@routes.post("/group")
def change() -> Response:
    key_hash = access.key_hash()
    # By its id and not as "the one in use", which another tab may have changed.
    group = next((g for g in groups.of_key(key_hash) if g.id == request.form.get("group")), None) or abort(404)
    on_refusal(page)
    match request.form.get("do"):
        case "rename":
            group.name = read_text(NameForm().name.data, "The group's name", LONGEST_NAME)
            return _done("The name is saved.")
        case "switch":
            groups.open_group(group, key_hash)
            return _done(f"Now using {group.name}.")
        case "shut-out":
            groups.shut_out_others(group, key_hash)
            return _done("Other devices are shut out, and the old links no longer work.")
        case "delete":
            groups.delete_group(group)
            return _done("The group is deleted, with all its games.", url_for("home.page"))
    raise Unreadable("Choose what to do with the group.")


@routes.get("/group/export.json")
def export() -> Response:
    return download(as_json(transfer.group_document(access.need_group())), "card-table-group.json")


@routes.post("/group/import")
def import_file() -> Response:
    on_refusal(page)
    upload, key_hash = request.files.get("file"), access.browser_key_hash()
    if not upload:
        raise Unreadable("Choose a file to import.")
    limits.count_new_table()
    try:
        document = read_document(upload.read())
    except NotJson as fault:
        raise NotJson(f"That is not an export file. {fault.message}") from None
    if document.get("format") == transfer.GROUP_FORMAT:
        return _done(f"{transfer.import_group(document, key_hash).name} is imported, as a group of its own.")
    table, started_at = transfer.read_table(document)
    group = access.own_group() or groups.add_group(key_hash)
    if twin := tables.twin_of(table, group.id, started_at):
        return _done("You already have that game, so it is not counted twice.", url_for("table.page", table_id=twin.id))
    row = tables.add_table(table, group.id, started_at=started_at)
    return _done("The game is imported.", url_for("table.page", table_id=row.id))


@routes.get("/g/<token>")
def invitation(token: str) -> str:
    """Only a tap lets the browser in, so that a chat app's preview of the link does not."""
    access.browser_key_hash()
    return render_template("group/invitation.html", group=links.invited_group(token))


@routes.post("/g/<token>")
def accept(token: str) -> Response:
    group, key_hash = links.invited_group(token), access.browser_key_hash()
    regulars.lock_group(group.id)  # a second tap waits here, and then finds the member
    groups.open_group(group, key_hash)
    groups.make_host_again(group, key_hash)
    return _done(f"This device now has the games of {group.name}.", url_for("home.page"))
