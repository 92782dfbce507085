# The words of the journal and of checkpoints.

commands:
  journal: [journal, diary, search journal for, search the journal for]
  note: [note]
  notes: [notes, my notes]
  checkpoint: [checkpoint, bookmark, make checkpoint, save checkpoint]
  checkpoints: [checkpoints, bookmarks]
  rewind: [rewind, rewind to, return to checkpoint, load checkpoint, restore checkpoint]
