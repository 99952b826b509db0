
# The labels of buttons that stand on several cards. Discord allows 80 characters.

cancel: Cancel
undo: Undo
details: Details
board: Board
changeGame: Change game
legendaryResistance: Legendary Resistance
# It adds a creature that was typed in a target to the house.
remember: "{count, plural, one {Remember it} other {Remember them}}"

# On a board. Turn is the verb, as in turning undead.
turn: Turn
nextRound: Next round
newEncounter: New encounter
# It puts the GM's buttons and menus on the board.
gmTools: GM tools
# The board in private, with its secrets.
gmView: GM's view
showPlayers: Post the players' board
end: End encounter
endIt: End it
# These four are the placeholders of menus of creatures.
reveal: Reveal to the players
slay: "Slay: mark as killed"
attack: "Attack: mark as attacked, which ends the effect"
free: "Free: end the effect"

rest: Rest
shortRest: Short rest
longRest: Long rest
penanceDone: Penance done

# On a call for combined faith.
join: Join
leave: Leave
resolve: Resolve

# Pages of the history.
newer: Newer
older: Older
