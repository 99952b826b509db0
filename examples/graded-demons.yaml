# A house that grades the demons. Load it with /house import, which replaces your whole house.
# As printed, a Duke of Hell falls as easily as an Imp under 2d6, and no demon can be turned under d20.
# These figures are a suggestion, not a printed rule. For a demon, D reads as banished.
format: 1

creatures:
  Imp:
    hd: { d20: 2 }
  Plague:
    hd: { d20: 3 }
  Succubus:
    resistance: 2
    hd: { d20: 4 }
    row: { 2d6: Ghost }
  Temptor:
    resistance: 2
    hd: { d20: 5 }
    row: { 2d6: Wight }
  Fury:
    resistance: 3
    hd: { d20: 6 }
    row: { 2d6: Crypt-thing }
  Knight of Hell:
    resistance: 4
    hd: { d20: 8 }
    row: { 2d6: Death Knight }
  Baron of Hell:
    resistance: 5
    hd: { d20: 10 }
    row: { 2d6: Vampire }
  Count of Hell:
    resistance: 6
    hd: { d20: 12 }
    row: { 2d6: Lich }
  Duke of Hell:
    resistance: 8
    hd: { d20: 15 }
    row: { 2d6: N N N N N N N 11 9 }
