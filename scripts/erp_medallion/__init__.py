"""One supply-chain star from the raw tables of your ERPs."""
