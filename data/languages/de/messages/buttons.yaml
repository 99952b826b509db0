cancel: Abbrechen
undo: Rückgängig
details: Details
board: Spielfeld
changeGame: Regelwerk wechseln
legendaryResistance: Legendäre Resistenz
remember: "{count, plural, one {Kreatur merken} other {Kreaturen merken}}"

turn: Vertreiben
nextRound: Nächste Runde
newEncounter: Neue Begegnung
gmTools: SL-Werkzeuge
gmView: SL-Ansicht
showPlayers: Spieleransicht posten
end: Begegnung beenden
endIt: Beenden
reveal: Für alle aufdecken
slay: "Erschlagen: als getötet markieren"
attack: "Angreifen: als angegriffen markieren, die Wirkung endet"
free: "Befreien: die Wirkung beenden"

rest: Rasten
shortRest: Kurze Rast
longRest: Lange Rast
penanceDone: Buße getan

join: Mitmachen
leave: Aussteigen
resolve: Würfeln

newer: Neuere
older: Ältere
