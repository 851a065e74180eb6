"""What a lawyer is shown between an instruction being read and its being saved, by whichever door."""
