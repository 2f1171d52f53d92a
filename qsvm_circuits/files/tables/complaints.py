"""All that is wrong with a file's cells, gathered so that one run reports it."""

_SHOWN = 20
FILL = "--missing fill"


class Complaints(dict[str, tuple[str, ...]]):
    """Each complaint, with the options that settle it: none, where only the user can choose."""

    def add(self, text: str, *options: str) -> None:
        """Keep a complaint for later."""
        self[text] = options

    def raise_any(self) -> None:
        """Raise one ``ValueError`` with every complaint, and the options that settle them all."""
        if not self:
            return
        lines = list(self)[:_SHOWN] + [f"And {len(self) - _SHOWN:,} more."] * (len(self) > _SHOWN)
        if options := dict.fromkeys(option for some in self.values() for option in some):
            start = "To read the file as it is" if all(self.values()) else "For the rest"
            lines.append(f"{start}, add: {' '.join(options)}")
        raise ValueError("\n".join(lines))
