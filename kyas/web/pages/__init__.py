"""The dashboard's pages, which call the API's route functions."""
