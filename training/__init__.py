"""Commands that rebuild the data and the model of the pdbi job."""
