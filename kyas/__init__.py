"""KYAS turns the open web into records that people can trust."""
