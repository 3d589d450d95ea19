"""What a pack is, and the four that are built in. All else learns of attributes from here."""
