from dataclasses import dataclass


@dataclass(frozen=True)
class Measure:
    name: str
    value: float
    unit: str
    limit: float | None = None

    @property
    def missed(self) -> bool:
        return self.limit is not None and self.value > self.limit

    def row(self) -> str:
        target = "" if self.limit is None else f"≤ {self.limit:g} {self.unit}"
        value = f"{self.value:,.0f}" if self.value >= 100 else f"{self.value:.3g}"
        return f"| {self.name} | {value} {self.unit} | {target}{' MISSED' if self.missed else ''} |"
