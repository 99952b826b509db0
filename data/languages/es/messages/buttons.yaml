cancel: Cancelar
undo: Deshacer
details: Detalles
board: Tablero
changeGame: Cambiar de juego
legendaryResistance: Resistencia legendaria
remember: "{count, plural, one {Guardar criatura} other {Guardar criaturas}}"

turn: Expulsar
nextRound: Siguiente asalto
newEncounter: Nuevo encuentro
gmTools: Controles del GM
gmView: Vista del GM
showPlayers: Publicar la vista de jugadores
end: Terminar encuentro
endIt: Terminarlo
reveal: Revelar a los jugadores
slay: "Abatir: marcar una baja"
attack: "Atacar: marcar un ataque, que rompe el efecto"
free: "Liberar: poner fin al efecto"

rest: Descansar
shortRest: Descanso corto
longRest: Descanso largo
penanceDone: Penitencia cumplida

join: Unirse
leave: Salir
resolve: Resolver

newer: Más recientes
older: Más antiguas
