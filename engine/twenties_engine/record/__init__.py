"""Finished deals as short, readable text. docs/records.md defines the format."""

from twenties_engine.record.model import InvalidRecord, Record, RecordedDeal
from twenties_engine.record.read import MAX_RECORD_SIZE, read_record
from twenties_engine.record.write import write_record

__all__ = ["MAX_RECORD_SIZE", "InvalidRecord", "Record", "RecordedDeal", "read_record", "write_record"]
