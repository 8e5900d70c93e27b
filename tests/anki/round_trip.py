"""Checks the flashcards against Anki's own importer, and the calendar feed against the icalendar parser."""

import os
import re
import shutil
import subprocess
import sys
from datetime import datetime, timedelta, timezone
from pathlib import Path
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

from anki.collection import Collection, ImportCsvRequest
from icalendar import Calendar

program, work = sys.argv[1], Path(sys.argv[2])
work.chmod(0o755)
env = {**os.environ, "DATABASE_URL": "", "CUTSCORE_DATA_DIR": str(work / "data"), "CUTSCORE_BUNDLED_BANKS": "off"}
bank = shutil.copytree("tests/fixtures/example-bank", work / "bank")
browser = build_opener(ProxyHandler({}), HTTPCookieProcessor())


def load(url, fields=None):
    return browser.open(url, fields and urlencode(fields, doseq=True).encode()).read().decode()


def import_bank():
    subprocess.run([program, "import", bank], env=env, check=True, capture_output=True)


def import_cards(collection, url):
    path = work / "cards.txt"
    path.write_text(load(url), encoding="utf-8")
    metadata = collection.get_csv_metadata(path=str(path), delimiter=None)
    return collection.import_csv(ImportCsvRequest(path=str(path), metadata=metadata)).log


def check_flashcards(exam):
    for slug in set(re.findall(r'href="/exams/web-101/questions/([\w-]+)"', load(f"{exam}/questions"))):
        ticket = re.search(r'name="ticket" value="([^"]+)"', load(f"{exam}/questions/{slug}"))[1]
        load(f"{exam}/questions/{slug}", {"ticket": ticket, "reveal": "on"})
    collection = Collection(str(work / "collection.anki2"))
    assert len(import_cards(collection, f"{exam}/flashcards.txt").new) == 5
    assert len(collection.find_cards("deck:WEB-101 tag:idempotent-methods")) == 2
    cards = collection.find_cards("")

    concept = bank / "concepts/idempotent-methods.yaml"
    concept.write_text(concept.read_text().replace("A camera sends", 'A "Kamera" #1 [sound:x] 相机 sends'))
    import_bank()
    log = import_cards(collection, f"{exam}/flashcards.txt")
    assert (len(log.new), len(log.updated), collection.find_cards("")) == (0, 1, cards), log
    card = collection.get_card(collection.find_cards("相机")[0])
    assert '"Kamera" #1' in card.question() and not card.question_av_tags(), card.question()
    assert "Common trap" in card.answer() and "Common trap" not in card.question()


def check_calendar(exam):
    exam_day = datetime.now(timezone.utc).date() + timedelta(days=9)
    plan = load(f"{exam}/progress/plan", {"exam_date": exam_day, "minutes": 20, "day": ["Mon", "Wed", "Fri"]})
    events = Calendar.from_ical(load(re.search(r'id="feed-url" type="url" value="([^"]+)"', plan)[1])).events
    assert len({event["UID"] for event in events}) == len(events) > 2
    assert (events[-1]["SUMMARY"], events[-1].start) == ("WEB-101: exam day", exam_day)


server = subprocess.Popen([program, "--listen", "127.0.0.1:0"], env=env, stdout=subprocess.PIPE, text=True)
try:
    exam = re.search(r"http://\S+", server.stdout.readline())[0].rstrip("/") + "/exams/web-101"
    import_bank()
    check_flashcards(exam)
    check_calendar(exam)
finally:
    server.terminate()
    server.wait()
print("Anki imported the flashcards and updated them in place, and the calendar feed parses.")
