"""The item pipelines, and the work on a stored job outside a crawl.

An item meets them in this order:

    intake.py   asks the gate, then stores the page with its links; an off-topic body is not kept
    split.py    runs the split stage on PDFs, beside the crawl
    stages/     runs gate, classify, extract, encode, decide and publish
    held.py     drops what still waits for a stage, so that feeds get only finished records

The publish stage writes entries to the store, and the Sending extension delivers them.
"""
