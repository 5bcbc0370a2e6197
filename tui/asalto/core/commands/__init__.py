"""What the features' commands share: slots for what is on a sheet, pieces of sentences, and previews."""
