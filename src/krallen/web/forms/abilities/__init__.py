"""The forms for abilities, resources, own conditions and traps. Each reads its entry back as a sentence."""
