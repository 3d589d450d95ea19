from typing import Any, final

@final
class Tallier:
    def counts(self) -> tuple[dict[Any, int], ...]: ...
