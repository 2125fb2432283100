"""From a download as it arrives to its students: `roll` says who is who."""
