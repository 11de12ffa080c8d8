"""An invented directory with known duplicates, and with what misleads a matcher: chains that
share a name, a telephone and a site, buildings with many tenants, and namesakes."""

import random
from itertools import accumulate

COLUMNS = ["name", "street", "city", "postal_code", "phone", "site"]
SYLLABLES = [
    c + v + end for c in "bcdfghklmnprstvw" for v in "aeiou" for end in ("", "n", "r", "l")
]
TRADES = [
    "Plumbing", "Dental", "Law Office", "Bakery", "Auto Repair", "Realty", "Pizza", "Cafe", "Salon",
    "Insurance", "Roofing", "Pharmacy", "Books", "Fitness", "Logistics", "Printing", "Florist",
]  # fmt: skip
KINDS = {"Street": "St.", "Avenue": "Ave", "Road": "Rd", "Boulevard": "Blvd", "Drive": "Dr."}


class Directory:
    def __init__(self, size, seed):
        self.size = size
        self.random = random.Random(seed)
        self.words = [self.invent() for _ in range(max(size // 2, 500))]
        self.zipf = list(accumulate(1 / (rank + 30) for rank in range(len(self.words))))
        self.towns = [self.invent() for _ in range(max(size // 1000, 3))]

    def invent(self):
        return "".join(self.random.choices(SYLLABLES, k=self.random.randint(2, 3))).title()

    def common_words(self, count):
        return " ".join(self.random.choices(self.words, cum_weights=self.zipf, k=count))

    def place(self):
        pick = self.random
        town = pick.randrange(len(self.towns))
        return {
            "street": f"{pick.randint(1, 4000)} {self.common_words(1)} {pick.choice(list(KINDS))}",
            "city": self.towns[town],
            "postal_code": str(10_000 + town * 20 + pick.randrange(20)),
            "phone": f"{200 + town % 700}{pick.randint(2_000_000, 9_999_999)}",
        }

    def brand(self):
        name = f"{self.common_words(self.random.randint(1, 2))} {self.random.choice(TRADES)}"
        return {"name": name, "site": f"{name.replace(' ', '').lower()}{self.invent()}.com".lower()}

    def companies(self):
        while True:
            pick, first = self.random, self.brand() | self.place()
            yield first
            if (chance := pick.random()) < 0.03:  # a chain, half of them with one switchboard
                shared = pick.choice([{}, {"phone": first["phone"]}])
                for _ in range(pick.choice([1, 1, 2, 3, 5, 20])):
                    yield first | self.place() | shared
            elif chance < 0.06:  # neighbours in one building
                for _ in range(pick.choice([1, 1, 2, 4, 12])):
                    yield first | self.brand() | {"phone": self.place()["phone"]}

    def listing(self, company):
        pick, row = self.random, dict(company)
        if pick.random() < 0.15:
            row["name"] = self.slip(row["name"])
        forms = ["{}", "{}", "{}, Inc.", "The {}", "{} LLC", f"{{}} ({row['city']})"]
        row["name"] = pick.choice(forms).format(row["name"])
        if pick.random() < 0.5:
            start, _, kind = row["street"].rpartition(" ")
            row["street"] = f"{start} {KINDS[kind]}"
        if pick.random() < 0.08:
            row["street"] = self.slip(row["street"])
        area, exchange, line = row["phone"][:3], row["phone"][3:6], row["phone"][6:]
        row["phone"] = pick.choice(["({}) {}-{}", "+1 {} {} {}", "{}.{}.{}"]).format(
            area, exchange, line
        )
        row["site"] = pick.choice(["https://www.{}/", "{}", "http://{}/about"]).format(row["site"])
        for column, missing in {
            "street": 0.05,
            "postal_code": 0.3,
            "phone": 0.3,
            "site": 0.5,
        }.items():
            if pick.random() < missing:
                row[column] = ""
        return {k: v.upper() for k, v in row.items()} if pick.random() < 0.1 else row

    def slip(self, text):
        at = self.random.randrange(len(text) - 1)
        return text[:at] + self.random.choice(["", text[at + 1] + text[at]]) + text[at + 2 :]

    def rows(self):
        """Shuffled listings, each with the number of its company."""
        rows = []
        for number, company in enumerate(self.companies()):
            copies = self.random.choice([1, 1, 1, 1, 2, 2, 3, 4])
            rows += [(number, self.listing(company)) for _ in range(copies)]
            if len(rows) >= self.size:
                break
        self.random.shuffle(rows := rows[: self.size])
        return rows
