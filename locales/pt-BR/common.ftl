### Brazilian Portuguese. The player is "você", and nothing shows a gender. Zero takes the plural, hence the [0] cases.
### Games: Escadas e Escorregadores, Pote de Ouro, Masmorra Maldiiita, Corrida do ouro, Noite de jogos.
### game = partida (one that is played), jogo · board = tabuleiro · seat = lugar, vaga · place = posição · round = rodada
### spin = girar, giro · square = casa · piece, token = peça · chute = escorregador · party = festa
### hunt = caçada · guess, try = palpite · room = sala · range = faixa · warmer = mais quente · raid = incursão
### streak = sequência · leaderboard = ranking · unranked = fora do ranking · role = cargo · thread = tópico
### A raid is won by "escapar", as "Sair" is the button that forfeits.
### press = tocar · ping = aviso · recap = resumo · host = quem organiza · champion's role = cargo da coroa
### heat = bateria · queue = fila · bar = suspender, suspensão · schedule = agendar · team = equipe
### A Chutes party counts giros, never rodadas.

someone = Alguém
nameless = Sem nome
seconds = { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    }
minutes = { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
hours = { $count ->
        [one] { $count } hora
       *[other] { $count } horas
    }
gameOver = Essa partida já acabou. `/help` tem um botão para começar outra.
forcedPrivate = Aqui o Discord só mostra minhas respostas a você, então ninguém poderia entrar. É preciso **Usar aplicativos externos**. `/gold start` ainda funciona.
needsBot = Para isso, o bot do Goldhall precisa estar no servidor.
inviteToChange = Para mudar as configurações deste servidor, a moderação precisa convidar o bot do Goldhall de novo.
lockedThread = Este tópico está trancado, então não consigo postar nele. Peça para destrancarem ou jogue em outro lugar.
gameOff = Este servidor desativou { $game }. A moderação pode mudar isso em `/settings`.
tooManyOwn = Você tem { $limit } partidas, o limite. Termine uma ou deixe uma parada por { $wait }.
tooManyHere = Limite de { $limit } partidas no servidor. Espere, ou a moderação encerra em `/settings`.
wrongChannel = Neste servidor, os jogos ficam em { $channels }.

channelsGone =
    .member = O canal de jogos foi excluído. Peça à moderação para escolher outro em `/settings`.
    .moderator = O canal de jogos foi excluído. Escolha outro em `/settings`, em **Canais**.

alreadyOn =
    Já tem uma partida de { $game } aqui: { $link }
    `{ $command }` traz o tabuleiro para cá.

heldFor = Quem jogava está ausente. Se ninguém voltar em { $wait }, você poderá começar outra partida aqui.
freeToStart = Quem jogava sumiu faz um tempo, então você pode começar outra partida aqui.
notSoFast = Calma: essa não valeu.
unknownCommand = Não conheço esse comando. Tente `/help`.
unknownControl = Esse botão não faz mais nada. `/help` mostra o que dá para jogar.
nothingToSee = Não há nada para ver aí.
moderatorsOnly = `/{ $command }` é para membros com a permissão **Gerenciar servidor**.
seeBelow = Pronto: veja abaixo.
yes = Sim
roundTitle = Rodada { $round } · { $game }
heatTitle = Rodada { $round } · Bateria { $heat }
paused = ⏸️ **Em pausa.** Continua quando alguém jogar.
firstPlace = 👑 **{ $name }** assume a liderança do ranking!
firstPlaceToday = 👑 **{ $name }** assume a liderança do dia!
personalBest = 🏅 Recorde pessoal de **{ $name }**: { $best }.
boardMoved = Este tabuleiro mudou de lugar: { $link }
justShown = O tabuleiro foi trazido agora há pouco: { $link }
alreadyPosted = Isso já foi publicado: { $link }
cutShort = Preciso da permissão Inserir links aqui para mostrar o resto.
yourTurn = { $player }, é a sua vez em { $game }.
idlePing = Você está nesta rodada da noite de jogos. Jogue agora, ou vai para o banco.

sorry =
    .storage = Desculpe, não consigo salvar agora, então isso não valeu. Sua partida está segura: tente de novo em instantes.
    .discord = Desculpe, o Discord não aceitou um pedido meu agora. Tente de novo daqui a pouco.
    .shutOut = Não consigo postar aqui. Preciso de Ver canal, Enviar mensagens e Inserir links, e, se for um tópico, ele precisa estar aberto.
    .bug = Desculpe, algo deu errado por aqui. Todo jogo tem um comando `show` que traz o tabuleiro de volta.

share =
    .elsewhere = Compartilhe resultados em { $channels }. `{ $command }` leva seu tabuleiro para lá.
    .inDoubt = Isso talvez já esteja publicado, então não vou repetir: { $link }
