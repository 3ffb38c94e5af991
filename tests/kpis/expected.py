"""Every KPI in plain Python, from the simulator's business and the switches."""

from collections import defaultdict
from dataclasses import dataclass, replace
from datetime import date, timedelta
from decimal import Decimal
from statistics import pstdev

ISSUES = ("shipment", "production_issue")


@dataclass(frozen=True)
class Switches:
    """The vars of the same names, with `erp_` before them."""

    date_basis: str = "requested"
    kpi_grain: str = "line"
    exclude_cancelled: bool = True
    exclude_returns: bool = True
    exclude_intercompany: bool = True
    tolerance_source: str = "line"
    days_early: int | None = None
    days_late: int = 0
    percent_under: int = 0
    percent_over: int | None = None
    stock_period: str = "month"
    turns_days: int = 365
    slow_moving_days: int = 90
    rate_date: str = "document"


@dataclass(frozen=True)
class Outcome:
    order: object
    due: date
    last: date | None
    ordered: Decimal
    filled: Decimal
    is_done: bool
    is_scored: bool
    is_on_time: bool
    is_in_full: bool


def month(day):
    return day.replace(day=1)


def plan_for(business):
    """A plan of 100 units for each item, site and month in which there was an order."""
    lines = [line for line in business.sales_lines if line.order.kind != "rebate"]
    return {(x.item, x.order.site, month(x.order.date)): 100 for x in lines}


class Kpis:
    def __init__(self, business, switches, freight_item=None):
        self.freight_item = freight_item
        self.business, self.switches, self.today = business, switches, business.today
        self.dollar = next(c for c in business.currencies if c.code == "USD")

    def in_dollars(self, amount, currency, day):
        # The simulated rates are monthly, so the month's end has the document's rate.
        day = self.today if self.switches.rate_date == "as_of" else day
        return amount * self.business.rate(currency, self.dollar, day)

    def lines(self, partner):
        every = self.business.sales_lines if partner == "customer" else self.business.purchase_lines
        return [
            line
            for line in every
            if not line.kit  # The customer ordered the kit.
            and not (self.switches.exclude_cancelled and line.is_cancelled)
            and not (self.switches.exclude_returns and line.order.is_return)
            and not (self.switches.exclude_intercompany and line.order.is_intercompany)
        ]

    def due(self, line):
        is_promised = self.switches.date_basis == "promised"
        return line.promised_date if is_promised else line.requested_date

    def deliveries(self, line):
        """What stayed of each delivery. Goods that go back come off the latest."""
        sign = 1 if line.quantity > 0 else -1
        events = [(s.shipment.shipped_on, s.quantity) for s in self.business.shipments_of(line)]
        events += [
            (receipt.receipt.date, receipt.quantity)
            for receipt in self.business.receipts_of(line)
            if not (receipt.is_reversal or receipt.is_reversed)
        ]
        stayed = []
        for day, quantity in sorted((day, sign * quantity) for day, quantity in events if day):
            while quantity <= 0 and stayed:
                day, earlier = stayed.pop()
                quantity += earlier
            if quantity > 0:
                stayed.append((day, quantity))
        return stayed

    def outcome(self, line):
        switches, due, ordered = self.switches, self.due(line), abs(line.quantity)
        under, over = switches.percent_under, switches.percent_over
        own = line.under_tolerance_percent, line.over_tolerance_percent
        if switches.tolerance_source == "line" and any(own):
            under, over = own

        deadline = due + timedelta(switches.days_late)
        earliest = date.min if switches.days_early is None else due - timedelta(switches.days_early)
        deliveries = self.deliveries(line)
        delivered = sum(quantity for _, quantity in deliveries)
        has_enough = delivered >= ordered * (100 - under) / 100
        is_done = has_enough or line.open_quantity == 0
        in_window = [earliest <= day <= deadline for day, _ in deliveries]
        return Outcome(
            order=line.order,
            due=due,
            last=max((day for day, _ in deliveries), default=None),
            ordered=ordered,
            filled=min(ordered, sum(quantity for day, quantity in deliveries if day <= deadline)),
            is_done=is_done,
            is_scored=is_done or self.today > deadline,
            is_on_time=is_done and bool(in_window) and all(in_window),
            is_in_full=has_enough and (over is None or delivered <= ordered * (100 + over) / 100),
        )

    def groups(self, partner):
        """The outcomes of each line, or of each order."""
        found = defaultdict(list)
        for line in self.lines(partner):
            key = line.order if self.switches.kpi_grain == "order" else line
            found[key].append(self.outcome(line))
        return found.values()

    def otif(self, partner):
        """By month due: scored, on time, in full, both."""
        counts = defaultdict(lambda: [0, 0, 0, 0])
        for group in self.groups(partner):
            if all(each.is_scored for each in group):
                on_time = all(each.is_on_time for each in group)
                in_full = all(each.is_in_full for each in group)
                for index, hit in enumerate([True, on_time, in_full, on_time and in_full]):
                    counts[month(max(each.due for each in group))][index] += hit
        return dict(counts)

    def fill_rate(self, partner):
        """By item: lines, filled lines, ordered, filled."""
        totals = defaultdict(lambda: [0, 0, 0, 0])
        for line in self.lines(partner):
            if (each := self.outcome(line)).is_scored:
                parts = [1, each.filled == each.ordered, each.ordered, each.filled]
                totals[line.item] = [a + b for a, b in zip(totals[line.item], parts, strict=True)]
        return dict(totals)

    def lead_time(self, partner):
        """Count, mean, spread, shortest, longest."""
        days = [
            (max(each.last for each in group if each.last) - group[0].order.date).days
            for group in self.groups(partner)
            if all(each.is_done for each in group) and any(each.last for each in group)
        ]
        return [len(days), sum(days) / len(days), pstdev(days), min(days), max(days)]

    def open_value(self, partner):
        bands = {0: "not due", 30: "1-30", 60: "31-60", 90: "61-90", 10**6: "over 90"}
        totals = defaultdict(Decimal)
        for line in self.lines(partner):
            if line.open_quantity:
                overdue = (self.today - self.due(line)).days
                band = next(name for most, name in bands.items() if overdue <= most)
                value = line.open_quantity * line.price
                totals[band] += self.in_dollars(value, line.order.currency, line.order.date)
        return {band: [value] for band, value in totals.items()}

    def is_credit(self, line):
        return line.order.is_return

    def invoice_lines(self):
        left_out = self.switches.exclude_cancelled
        return [x for x in self.business.invoice_lines if not (left_out and x.invoice.is_cancelled)]

    def sales(self):
        """By item: net quantity, returned value, net value."""
        totals = defaultdict(lambda: [0, 0, 0])
        for each in self.business.freight:
            value = self.in_dollars(each.amount, each.order.currency, each.invoice.date)
            totals[self.freight_item][2] += value
        for line in self.invoice_lines():
            if self.switches.exclude_intercompany and line.order.is_intercompany:
                continue
            value = self.in_dollars(line.amount, line.order.currency, line.invoice.date)
            parts = [line.quantity, value if self.is_credit(line) else 0, value]
            totals[line.item] = [a + b for a, b in zip(totals[line.item], parts, strict=True)]
        return dict(totals)

    def period_ends(self):
        first = min(movement.date for movement in self.business.movements)
        days = [first + timedelta(n) for n in range((self.today - first).days + 1)]
        is_end = {
            "month": lambda day: (day + timedelta(1)).day == 1,
            "week": lambda day: day.isoweekday() == 7,
            "day": lambda day: True,
        }[self.switches.stock_period]
        return first, [day for day in days if is_end(day) or day == self.today]

    def stock_movements(self):
        found = defaultdict(list)
        for movement in self.business.movements:
            found[movement.site, movement.item].append(movement)
        return found.items()

    def stock(self):
        """By site, item and period end. Summed forwards, where gold rolls back."""
        return {
            (site, item, day): [sum(m.quantity for m in movements if m.date <= day)]
            for (site, item), movements in self.stock_movements()
            for day in self.period_ends()[1]
        }

    def turns(self):
        """By site and item: on hand, mean on hand, issued per year."""
        first, ends = self.period_ends()
        recent = [day for day in ends if (self.today - day).days < self.switches.turns_days]
        before = max((day for day in ends if day < recent[0]), default=first - timedelta(1))
        stock = self.stock()
        return {
            (site, item): [
                stock[site, item, self.today][0],
                sum(stock[site, item, day][0] for day in recent) / Decimal(len(recent)),
                -sum(m.quantity for m in movements if m.category in ISSUES and m.date > before)
                * 365
                / Decimal((self.today - before).days),
            ]
            for (site, item), movements in self.stock_movements()
        }

    def stock_value(self):
        """By site: today's stock at standard cost, in dollars."""
        totals = defaultdict(Decimal)
        for each in self.business.balances:
            books = each.site.company.currency
            value = each.quantity * each.item.book_cost(books)
            totals[each.site] += self.in_dollars(value, books, self.today)
        return {site: [value] for site, value in totals.items()}

    def slow_moving(self):
        found = {}
        for key, movements in self.stock_movements():
            issues = [m.date for m in movements if m.category in ISSUES and m.quantity < 0]
            idle = (self.today - max(issues, default=min(m.date for m in movements))).days
            if idle > self.switches.slow_moving_days and sum(m.quantity for m in movements) > 0:
                found[key] = [idle]
        return found

    def plan_accuracy(self):
        """By item, site and finished month: actual, absolute error."""
        demand = defaultdict(Decimal)
        for line in self.lines("customer"):
            demand[line.item, line.order.site, month(self.due(line))] += line.quantity
        return {
            key: [demand[key], abs(planned - demand[key])]
            for key, planned in plan_for(self.business).items()
            if key[2] < month(self.today + timedelta(1))
        }


class SapKpis(Kpis):
    """A rebate has no deliveries, and is never scored."""

    def outcome(self, line):
        outcome = super().outcome(line)
        if line.order.kind == "rebate":
            return replace(outcome, is_done=False, is_scored=False)
        return outcome
