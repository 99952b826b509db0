cancel: Abandonner
undo: Annuler
details: Détails
board: Plateau
changeGame: Changer de jeu
legendaryResistance: Résistance légendaire
remember: "{count, plural, one {Mémoriser la créature} other {Mémoriser les créatures}}"

turn: Renvoyer
nextRound: Round suivant
newEncounter: Nouvelle rencontre
gmTools: Outils du MJ
gmView: Vue du MJ
showPlayers: Publier le plateau des joueurs
end: Terminer la rencontre
endIt: Terminer
reveal: Révéler aux joueurs
slay: "Abattre : noter une créature tuée"
attack: "Attaquer : noter une attaque, qui met fin à l’effet"
free: "Libérer : mettre fin à l’effet"

rest: Repos
shortRest: Repos court
longRest: Repos long
penanceDone: Pénitence accomplie

join: Rejoindre
leave: Quitter
resolve: Résoudre

newer: Plus récent
older: Plus ancien
