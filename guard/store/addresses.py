"""Addresses that wait for the supervisor to say whose they are. No check reads this table."""

from __future__ import annotations

from datetime import datetime

from sqlmodel import Field, SQLModel


class AddressProposalRow(SQLModel, table=True):
    __tablename__ = "address_proposal"

    matter_id: str = Field(foreign_key="matter.id", primary_key=True)
    entry: str = Field(primary_key=True)  # the domain or mailbox that would be listed
    party: str
    role: str
    seen: str  # the address in the mail
    at: datetime
    dismissed: bool = False  # kept, so that the next mail does not propose it again
