"""Writing the best of several sources to a store, and saying what was lost."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import takewhile

from twenties.protocol.text import is_code
from twenties.services.keeping.batches import write_each
from twenties.services.keeping.catching_up import holds_log_of, with_later_chat, with_later_results
from twenties.store.damage import counted, counted_kinds, document_name, name_of
from twenties.store.formats import Outline, kind_of, unpack
from twenties.store.mending import Source, filled_in, given_up, is_whole
from twenties.store.records import Fields, Image
from twenties.store.store import Store


class Mender:
    """`sources` are the latest first. Those after the first whole one only fill gaps in what it holds."""

    def __init__(self, sources: Sequence[Source]) -> None:
        self.mended: list[str] = []
        self.lost: list[str] = []
        self.found_any = False
        self.snapshot_seqs: dict[str, int] = {}  # of the clubs whose chats now go on past their snapshots
        self._sources = sources
        self._unread: defaultdict[str, Counter[str]] = defaultdict(Counter)  # by where they were found
        whole = next((place for place, it in enumerate(sources) if it.is_whole), len(sources))
        self._naming = sources[: whole + 1]

    async def write_to(self, store: Store) -> None:
        async def put_best(code: str) -> None:
            if image := self._best_image(code):
                await store.entities.put(image)

        codes = sorted({code for source in self._naming for code in source.codes() if is_code(code)})
        await write_each(codes, put_best)
        names = sorted({name for source in self._naming for name in source.documents()})
        await write_each(names, lambda name: store.documents.write(self._best_fields(name)))
        for name, kinds in self._unread.items():
            self.lost.insert(
                0, f"Taken from {name}: {counted_kinds(kinds)}. Any change to those since is lost."
            )

    def _versions(self, code: str) -> Iterator[tuple[Source, Image]]:
        return ((source, image) for source in self._sources if (image := source.image(code)))

    def _best_image(self, code: str) -> Image | None:
        latest = self._sources[0].image(code)
        usable = ((s, it) for s, it in self._versions(code) if it.snapshot and not _was_undone(it, latest))
        source, image = next(usable, (None, None))
        if source is None or image is None:
            self.lost.append(f"The table, club or drive {code} is left out, since no copy holds it.")
            return None
        self.found_any = True
        if source is not self._sources[0]:
            image = self._club_with_its_chat(latest) or self._taken_from(source, image, latest)
        if is_whole(image):
            return image
        for _, other in self._versions(code):
            image = filled_in(image, other)
        if lines := image.log.count(b""):
            self.lost.append(f"{name_of(image)} has lost {counted(lines, 'line')} of its log.")
        if items := image.vanished + sum(not item for item in image.archive.values()):
            self.lost.append(f"{name_of(image)} has lost {counted(items, 'item')} of its deals or results.")
        if is_whole(image):
            self.mended.append(f"{name_of(image)} is whole again.")
        return given_up(image)

    def _club_with_its_chat(self, latest: Image | None) -> Image | None:
        """From the latest snapshot that its log goes on from, which may be a backup's and not a copy's."""
        if latest is None:
            return None
        versions = self._versions(latest.code)
        fitting = ((source, it) for source, it in versions if it.snapshot and holds_log_of(latest, it))
        source, older = max(fitting, key=lambda version: version[1].seq, default=(None, latest))
        if source is None or older.seq == latest.seq or not (caught_up := with_later_results(older, latest)):
            return None
        self.snapshot_seqs[older.code] = older.seq
        self.lost.append(
            f"{name_of(older)} is taken from {source.name}. "
            "Its results and messages are all kept, but other changes since then are lost."
        )
        return with_later_chat(caught_up, latest)

    def _taken_from(self, source: Source, image: Image, latest: Image | None) -> Image:
        taken = f"{name_of(image)} is taken from {source.name}"
        if latest is None:
            self._unread[source.name][kind_of(image.snapshot)] += not unpack(image.snapshot, Outline).expired
        elif latest.tag == image.tag:
            self.mended.append(f"{taken}, and had not changed since.")
            return image
        elif with_results := with_later_results(image, latest):
            self.lost.append(f"{taken}. Its results are all kept, but other changes since then are lost.")
            return with_results
        else:
            self.lost.append(f"{taken}. Its changes since then are lost.")
        between = takewhile(lambda version: version[0] is not source, self._versions(image.code))
        return next(filter(None, (with_later_results(image, it) for _, it in between)), image)

    def _best_fields(self, name: str) -> Fields:
        versions = [fields.put if (fields := source.fields(name)) else {} for source in self._sources]
        wanted = {field for version in versions[: len(self._naming)] for field in version}
        if "" in wanted:  # not even the names of its fields could be read
            wanted = {field for version in versions for field in version}
        best = {field: next((it[field] for it in versions if it.get(field)), b"") for field in wanted - {""}}
        if not all(best.values()) or not best:
            self.lost.append(f"{document_name(name)} is lost, in whole or in part.")
        elif not all(versions[0].values()):
            self.mended.append(f"{document_name(name)} is taken from a copy.")
        return Fields(name, {field: value for field, value in best.items() if value})


def _was_undone(image: Image, latest: Image | None) -> bool:
    """Whether it is the note of a deletion or an expiry that the store has since moved on from."""
    return latest is not None and latest.tag != image.tag and bool(unpack(image.snapshot, Outline).expired)
