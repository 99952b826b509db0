notAtCommonTable:
  link: Este canal está na mesa comum, então não dá para vincular um canal.
  unlink: Este canal está na mesa comum, então não dá para desvincular um canal.
  addGm: Este canal está na mesa comum, então não dá para adicionar um Mestre.
  removeGm: Este canal está na mesa comum, então não dá para remover um Mestre.
  close: Este canal está na mesa comum, que não pode ser fechada.
  advice: Os Mestres dela são definidos com /table gm role, e /table open abre uma mesa própria aqui.

notOnServer:
  direct: Uma mensagem direta já é uma mesa só sua. Use /table em um servidor.
  group: Um grupo privado é uma mesa só, sem outros canais nem cargos. Mude os Mestres com /table gm add e remove.

titles:
  group: Mesa deste grupo
  direct: Sua mesa particular
  common: Mesa comum
  new: Nova mesa

card:
  here: "Mesa atual: {table}."
  gms: Mestres
  unclaimed: "Nenhum ainda: qualquer pessoa pode mestrar esta mesa com `/table open`"
  role: Todos com o cargo {role}
  noRole: "Ainda não há cargo de Mestre: um admin define um com `/table gm role`"
  admins: Admins são Mestres em todas as mesas
  selfAppointed: Nenhum admin nomeou os Mestres desta mesa, então ela só recebe das regras da casa do servidor o que os jogadores podem ver
  channels: Canais, com seus tópicos
  otherChannels: Todos os canais sem mesa própria
  rules: Regras
  characters: Personagens

open:
  button: Mestrar esta mesa
  done: "Mesa aberta aqui: {table}. Ela tem seus próprios personagens, Mestres e regras da casa."
  claimed: Agora quem mestra aqui é {name}.
  secretsDeleted: O que o último Mestre mantinha em segredo foi excluído.
  hasGm: Esta mesa já tem um Mestre, que pode adicionar você com /table gm add. /table show mostra quem é.
  forbidden: Só um admin (com Gerenciar servidor) ou alguém com o cargo de Mestre pode abrir uma mesa ou vincular um canal a ela. Peça a um deles.
  taken: Esse canal já pertence a uma mesa própria. O Mestre dela pode usar /table unlink ou /table close.
  fight: Um Mestre está conduzindo um encontro nesse canal. Use outro canal, ou peça que ele use /encounter end.
  hereButton: Abrir uma mesa aqui

link:
  done: "{channel} agora faz parte desta mesa."
  doneHere: Este canal agora faz parte da mesa “{table}”.
  gone: Essa mesa foi fechada, ou você não é mais Mestre dela. Veja /table list.

unlink:
  done: "{channel} não está mais vinculado a esta mesa."
  notLinked: Esse canal não está vinculado a esta mesa. Veja /table show.
  onlyChannel: Esse é o único canal desta mesa. Vincule outro antes, ou use /table close.

gm:
  added: "{name} agora é Mestre aqui."
  already: "{name} já é Mestre aqui."
  removed: "{name} não é mais Mestre aqui."
  notOne: "{name} não está na lista de Mestres desta mesa. Veja /table show."
  roleSet: Todos com o cargo {role} agora são Mestres na mesa comum e podem abrir mesas.
  roleCleared: Você não indicou nenhum cargo, então {role} não é mais o cargo de Mestre. Agora só os admins são Mestres na mesa comum. Para escolher um cargo, adicione a opção `role`.
  noRole: Este servidor não tem cargo de Mestre, então só os admins são Mestres na mesa comum. Para escolher um, adicione a opção `role`.

appoint:
  button: Nomear estes Mestres
  done: Os Mestres desta mesa foram nomeados. Agora ela recebe todas as regras da casa do servidor, inclusive os segredos.
  changed: Os Mestres desta mesa mudaram desde então. Veja /table show.

lastGm:
  question: Deixar de ser Mestre aqui?
  warning: >-
    {tables, plural, one {Só você é Mestre da mesa de um grupo, que qualquer pessoa de lá poderia então assumir.}
    other {Só você é Mestre das mesas de # grupos, que qualquer pessoa de lá poderia então assumir.}}
    Quando alguém assume uma mesa, são excluídos os encontros preparados, as criaturas à espreita, disfarçadas e ocultas, e o que
    as regras da casa escondem dos jogadores. Tudo isso está em anexo.
  advice: Ninguém poderá ler os segredos do histórico. Para manter tudo, passe a mesa adiante antes com /table gm add.
  button: Deixar o posto

list:
  forbidden: Só um admin (com Gerenciar servidor) ou alguém com o cargo de Mestre pode listar as mesas. Peça a um deles.
  empty: Não há nenhuma mesa própria para listar. /table open abre uma para este canal.
  title: Mesas
  count: "{count, plural, one {# mesa própria} other {# mesas próprias}}."
  countWithPage: "{count, plural, one {# mesa própria} other {# mesas próprias}}, página {page, number} de {pages, number}."
  runBy: "{count, plural, =0 {0 personagens} one {# personagem} other {# personagens}}, em mesa mestrada por {gms}"
  runByAdmins: "{count, plural, =0 {0 personagens} one {# personagem} other {# personagens}}, em mesa mestrada pelos admins"
  previous: Anterior
  next: Próxima
  menu: Vincular este canal a…

renamed: "{old} agora se chama {name}, porque o nome já estava em uso."

close:
  question: >-
    Fechar a mesa “{table}”? Os personagens e o histórico vão para a mesa comum, onde só os admins podem ler os segredos. Os tabuleiros
    são descartados. As regras da casa, os encontros preparados e os personagens secretos ficam só no arquivo anexo. Não dá para desfazer.
  button: Fechar a mesa
  done: >-
    A mesa “{table}” foi fechada, e {count, plural, =0 {nenhum personagem foi} one {# personagem foi} other {# personagens foram}}
    para a mesa comum. A campanha está em anexo, para /table import.
  classless: A mesa comum não tem a classe de {names}. Troque-a com /character edit.
  refused:
    selfServiceOff: Fechar levaria personagens para a mesa comum, onde só os Mestres dela podem criá-los.
    neverPlayed: Fechar levaria {name} para a mesa comum, e o jogador desse personagem nunca jogou aqui.
    tooMany: Fechar deixaria o jogador de {name} com mais de {most, number} personagens na mesa comum.
    advice: Peça a um admin que feche a mesa, ou use /character delete antes.
    commandsTooMany: "{name} comanda mais criaturas do que a mesa comum permite. /character release as dispensa."

bring:
  button: Trazer personagens e histórico
  things:
    board: o tabuleiro
    history: o histórico
    characters: "{count, plural, one {# personagem} other {# personagens}}"
  stayedAtCommon: "O que ficou na mesa comum: {things}."
  stayedAtOld: "O que ficou na antiga mesa do canal: {things}."
  came: "O que veio para a mesa “{table}”: {things}."
  wouldLeave: "{names} também {count, plural, one {joga em outros canais de lá e sairia} other {jogam em outros canais de lá e sairiam}} deles."
  haveLeft: "{names} também {count, plural, one {joga em outros canais, mas agora está} other {jogam em outros canais, mas agora estão}} só nesta mesa."
  askAdmin: Quem for Mestre das duas mesas, como um admin, pode trazer tudo isso em /table show.
  forbidden: Só quem é Mestre das duas mesas pode trazer os personagens e o histórico. Peça a um admin.
  thatChannelLeft: Esse canal não faz mais parte desta mesa. Veja /table show.
  thisChannelLeft: Este canal não faz mais parte dessa mesa. Veja /table show.
  newBoard: Já existe um tabuleiro novo, que o antigo substituiria. Esvazie-o antes com /encounter end.
  nothing: "Não sobrou nada para trazer: já está tudo aqui."
  secretsQuestion: "{names} {count, plural, one {comanda} other {comandam}} criaturas com segredos que não devem passar aos Mestres desta mesa. Elas viriam como os jogadores as conheciam, e você receberia o arquivo de campanha da mesa antiga, com a verdade."

describe:
  channel: Qual canal
  user: Quem
lostSecrets: As criaturas disfarçadas ou ocultas que {names} {count, plural, one {comanda} other {comandam}} ficam como os jogadores as conheciam, sem os seus segredos.
secretsInFile: Os segredos das criaturas comandadas ficam só no arquivo em anexo, assim como as criaturas comandadas por uma rolagem secreta.
request:
  button: Pedir a um admin
  asks: "{name} pede para mestrar neste canal."
  wouldOpen: Se um admin aceitar, o canal ganha uma mesa própria, com seus personagens, tabuleiro e histórico. Se até lá ele já tiver uma, essa pessoa se junta aos Mestres dela. Um Mestre vê os segredos dessa mesa e os das regras da casa do servidor.
  wouldAdd: Se um admin aceitar, essa pessoa se junta aos Mestres desta mesa, que veem todos os segredos dela e os das regras da casa do servidor.
  grantButton: Tornar {name} Mestre
  onlyAdmin: Só um admin (com Gerenciar servidor) pode aceitar esse pedido.
  alreadyAsked: Você já pediu aqui há menos de uma hora, então não publiquei de novo. Mostre aquele pedido a um admin.
  gone: Esse pedido está desatualizado ou é de outro canal.
  continueButton: Continuar
  mayContinue: "{name} pode apertar “Continuar” para retomar o que foi recusado."
  notYours: Esse botão é para quem pediu para mestrar.
  nothingWaits: Não há nada pendente. Se o seu comando tinha um arquivo, envie de novo.
