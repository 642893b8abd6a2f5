description = Um link para ver o jogo deste canal em tela grande
link =
    .live = 📺 **{ $game }**, ao vivo: { $link }
        Abra e compartilhe a tela em um canal de voz, ou repasse. Quem tiver o link vê os nomes de quem joga.
    .over = 📺 **{ $game }**, gravação: { $link }
        Quem tiver o link vê os nomes de quem jogou.
    .unrecorded = 📺 **{ $game }**: { $link }
        Quem tiver o link vê os nomes de quem jogou.
offOnHost = A página para assistir está desligada. Quem mantém este bot pode ligá-la com `WATCH_PORT`.
offInServer = A página para assistir está desligada neste servidor. A moderação pode ligá-la em `/settings`.
noGame = Não há jogo para assistir neste canal. `/help` começa um.

clip =
    .button = Clipe
    .alt = Animação acelerada desta partida de { $game }, que termina no resultado.
    .cannotAttach = Não posso postar um clipe aqui sem **Anexar arquivos**. A moderação pode me dar essa permissão.
    .none = Não há gravação desse jogo para fazer um clipe.
    .busy = Estou ocupado demais para fazer um clipe. Tente de novo em um minuto.

page =
    .sound = Som
    .play = Reproduzir
    .pause = Pausar
    .back = Passo para trás
    .forward = Passo para a frente
    .speed = Velocidade
    .position = Posição
    .standings = Classificação
    .teams = Equipes
    .offline = Reconectando…
    .full = Há gente demais assistindo. A página vai tentar de novo.
    .gone = Este link não mostra nenhum jogo. Peça outro no Discord.
    .noRecording = Este jogo não tem gravação que possa ser reproduzida.
