created: "{name}, {rank}, entra na mesa. Sistema: {game}."
createdSecret: "{name}, {rank}, é um personagem secreto. Os jogadores só saberão dele quando você o usar em /turn."
nameTaken: Já existe um personagem chamado {name} nesta mesa. Escolha outro nome.
tooManyOwn: Cada jogador tem no máximo {most, number} personagens por mesa. Abra espaço com /character delete.
tooManyAtTable: >-
  Uma mesa tem no máximo {most, number} personagens, e {isHere, select, true {esta} other {a mesa comum}} não tem
  espaço para mais {newcomers}. Abra espaço com /character delete ou dê uma mesa própria a uma campanha com /table open.
seeList: Veja /character list ou crie um com /character create.
noneYet: Você ainda não tem personagem nesta mesa. Crie um com /character create ou use /turn direto.
gone: Esse personagem não está mais nesta mesa. Veja /character list.
belongsTo: "{name} é de {isSameName, select, true {outro jogador} other {{player}}}. Só essa pessoa ou um Mestre pode agir pelo personagem."
turnChangesNeither: >-
  {name} é {className} de nível {level}, e /turn não muda nível nem classe. {isOneOff, select, true {Tire as opções level e class.}
  other {Tire as opções level e class, ou mude a ficha com /character edit.}}

level:
  placeholder: Nível
  choice: Nível {level}

abilityNeeded: Neste sistema a expulsão usa {ability}. Quanto {name} tem? Escolha o valor ou informe na opção ability, como 16 ou +3.
abilityMissing: Neste sistema a expulsão usa {ability}, e esse valor ainda não está na ficha. Informe-o com /character edit ou na próxima tentativa.
score: "{ability} {score}"
abilityKnown: "{name} tem {ability} {value}. Tire a opção ability, ou mude o valor com /character edit."

sheet:
  player: Personagem de {player}.
  symbol: "Símbolo sagrado: {symbol, select, silver {de prata} none {nenhum} other {comum}}."
  evil: Alinhamento maligno.
  ability: "{ability} {value}."
  ownDc: A CD vem da ficha do próprio jogador.
  effect: "Efeito habitual: {effect}."
  secret: "Personagem secreto: os jogadores só veem o nome e cada resultado."
  usesLeft: Usos restantes
  sunDomain: Tem o domínio do Sol.
  damageBonus: Os dados abaixo incluem um bônus de dano de {bonus}.
  advantage: Conjura esta magia com vantagem.
  moreInOdds: /odds lista também as criaturas dos outros livros.

idle:
  symbol: O símbolo sagrado não faz diferença em {game}.
  alignment: O alinhamento não faz diferença em {game}.
  ability: Por enquanto o atributo não é necessário, pois dc já dá a CD completa.
  bonus: O bônus não é somado, pois dc já dá a CD completa.
  domain: O domínio não faz diferença para este personagem em {game}.
  damageBonus: O bônus de dano não faz diferença em {game}.
  advantage: A vantagem de um personagem não faz diferença em {game}.

edit:
  nothing: Informe algo para mudar, como name, level ou class.
  unchanged: Nada mudou na ficha de {name}.
  own: "{name}: {changes}."
  byGm: "{editor} editou {name}: {changes}."
  change: "{label} {was} → {now}"
  usesLeft: usos restantes
  none: (vazio)
  yesOrNo: "{yes, select, true {sim} other {não}}"

use:
  notYours: "{name} não é um dos seus personagens. Para agir por esse personagem, use a opção character de cada comando."
  done: Agora você joga com {name} nesta mesa, a menos que um comando indique outro personagem.

list:
  empty: Esta mesa ainda não tem personagens. Crie um com /character create ou use /turn direto.
  count: Esta mesa tem {count, plural, one {# personagem} other {# personagens}}.
  title: Personagens
  secret: secreto

spend:
  button: Gastar um uso
  own: "{name} gastou um uso em outra coisa."
  byGm: "{gm} gastou um dos usos de {name} em outra coisa."

delete:
  question: Excluir {name}, {rank}? Não dá para desfazer.
  button: Excluir
  done: A ficha de {name} foi excluída.

clerics:
  tooFew: A fé combinada exige dois ou mais clérigos. Um só pode usar /turn.
  tooMany: No máximo {most, number} clérigos podem combinar sua fé.
  twice: "{name} aparece duas vezes na lista. Cite cada clérigo uma vez só."
  focusUnlisted: O foco precisa ser um dos clérigos. Inclua {typed} na lista ou escolha outro.

nobodyToRest: Esta mesa não tem personagens para descansar. Crie um com /character create.

uses:
  tooMany: O máximo de {name} é {most}, então uses vai de 0 a {most}. Para ter mais, defina extra-uses.
  noneAtAll: "{name} não tem uso nenhum em {game}, então descansar não adianta. Veja /character show e a opção extra-uses de /character edit."
  out:
    day: "{names} não {count, plural, one {tem} other {têm}} mais usos hoje. Eles voltam com /rest."
    rest: "{names} não {count, plural, one {tem} other {têm}} mais usos. Para recuperar, faça um descanso curto ou longo com /rest."
    encounter: "{names} não {count, plural, one {tem} other {têm}} mais tentativas neste encontro. Se este é um novo combate, /encounter start começa outro encontro."
    round: "{names} já {count, plural, one {tentou nesta rodada e pode} other {tentaram nesta rodada e podem}} tentar de novo depois de /encounter next."
    spell: "{names} {count, plural, one {perdeu} other {perderam}} a magia e só a {count, plural, one {recupera} other {recuperam}} com /rest."
  nobodySpent: Ninguém gastou nada.

penance:
  owed: "{name} precisa cumprir penitência antes de conjurar a magia de novo."
  notOwed: "{name} não deve penitência."
  done: "{name} cumpriu a penitência. Usos restantes: {uses}."

describe:
  alignment: "Para sistemas em que um clérigo maligno comanda mortos-vivos (padrão: bom)"
  bonus: "De talentos e relíquias: somado à rolagem da tentativa ou à CD"
  levelBonus: "De talentos e relíquias: somado ao nível usado para expulsar"
  extraUses: "De talentos e relíquias: usos a mais"
  dc: A CD que está na sua ficha, no lugar da conta do sistema. 0 apaga
  effect: O que este clérigo faz quando o comando ou o botão não indica um efeito
  secret: "Mestre: um vilão, cujo nível, usos e dados os jogadores nunca veem"
  domain: "Pathfinder: o domínio do Sol soma o nível ao dano contra mortos-vivos"
  damageBonus: "Pathfinder e 3.5: número ou dados somados ao dano, como 2d6. 0 apaga o bônus"
  advantage: "Shadowdark: o sacerdote sempre conjura esta magia com vantagem"
  feminine: Mostrar a classe no feminino, como Clériga
badDamageBonus: "{typed} não é um bônus de dano. Informe um número de 0 a {plus}, ou até {dice} dados de até {sides} faces, como 2d6 ou 1d6+2."
heal:
  offer: Curar não precisa de alvo. Aperte o botão para gastar um dos usos de {name} e rolar os dados, ou use /character spend.
  headline:
    positive: "{name} canaliza energia positiva e cura {total, plural, one {# ponto} other {# pontos}} de vida de cada criatura viva."
    negative: "{name} canaliza energia negativa e rola {total} para curar os mortos-vivos ou ferir os vivos."
  means:
    positive: Todas as criaturas vivas a até 9 m (30 pés) são curadas. Os mortos-vivos não são afetados.
    negative: "Escolha um efeito, com alcance de 9 m (30 pés): ou cada morto-vivo recupera {total} PV, ou cada criatura viva sofre {total} de dano ({half} se passar no teste de Vontade contra CD {dc}). O Mestre anota a cura com /encounter edit."
  roll: "{total} em {dice}"
  bonus: O bônus de dano soma {bonus}.
