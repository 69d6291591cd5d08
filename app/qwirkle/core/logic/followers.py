"""Who in this process wants to hear of what. A topic is the id of a place, a person or a credential, or a name."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

Wake = Callable[[], object]


class Followers:
    def __init__(self) -> None:
        self.by_topic: dict[str, dict[Wake, None]] = {}

    @contextmanager
    def following(self, topic: str, wake: Wake) -> Iterator[None]:
        followers = self.by_topic.setdefault(topic, {})
        followers[wake] = None
        try:
            yield
        finally:
            del followers[wake]
            if not followers:
                del self.by_topic[topic]

    def wake(self, *topics: str) -> None:
        for topic in topics:
            for wake in tuple(self.by_topic.get(topic, ())):
                wake()
