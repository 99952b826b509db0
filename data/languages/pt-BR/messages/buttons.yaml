cancel: Cancelar
undo: Desfazer
details: Detalhes
board: Tabuleiro
changeGame: Trocar sistema
legendaryResistance: Resistência Lendária
remember: "{count, plural, one {Salvar criatura} other {Salvar criaturas}}"

turn: Expulsar
nextRound: Próxima rodada
newEncounter: Novo encontro
gmTools: Painel do Mestre
gmView: Visão do Mestre
showPlayers: Publicar o tabuleiro dos jogadores
end: Encerrar encontro
endIt: Encerrar
reveal: Revelar aos jogadores
slay: "Abater: marcar quem foi morto"
attack: "Atacar: marcar um ataque, que encerra o efeito"
free: "Libertar: encerrar o efeito"

rest: Descansar
shortRest: Descanso curto
longRest: Descanso longo
penanceDone: Penitência cumprida

join: Participar
leave: Sair
resolve: Resolver

newer: Mais recentes
older: Mais antigos
