"""Points most of schemathesis's requests at things that exist, so that they get past the 404."""

import itertools
import os

import schemathesis

CALLS = itertools.count()


def known_id(path):
    if "/accounts/" in path:
        return os.environ["STUDENT"]
    if "/sittings/" in path:
        return os.environ["SESSION" if path.endswith("/answers") else "SITTING"]
    if "/lessons/" in path:
        return "refusals"
    return "duplicate-uploads" if "/questions/" in path else 1


@schemathesis.hook
def before_call(ctx, case, kwargs):
    # Deleting or finishing one of them would leave nothing for the later requests.
    if next(CALLS) % 4 == 0 or case.method == "DELETE" or case.path.endswith("/finish"):
        if case.method == "DELETE" and str(case.path_parameters.get("id")) == "1":
            case.path_parameters["id"] = 0
        return
    known = {"code": "WEB-101", "id": known_id(case.path), "position": 1, "student": os.environ["STUDENT"]}
    for name in known.keys() & (case.path_parameters or {}).keys():
        case.path_parameters[name] = known[name]
    if isinstance(case.body, dict):
        known = {"ticket": os.environ["TICKET"], "exam": "WEB-101", "is_archived": False, "is_removed": False}
        case.body.update({name: known[name] for name in known.keys() & case.body.keys()})
