description = Os jogos e como começar cada um
title = Toque em um jogo para começar
previews = -# Só botões, sem texto? Em Configurações › Bate-papo, ative **Anexos e prévias de links**.
moreButton = Mais
moreTitle = Pontos e comandos
switchedOff = Desativado neste servidor.
pointsHeading = 🏆 Pontos gerais
moreHeading = Comandos
more = `/leaderboard` e `/profile` mostram quem está na frente, e `/privacy` mostra o que fica guardado. O comando de cada jogo tem um `help` com as regras.
moreWithBot = `/watch` mostra um jogo em tela grande, `/remind` avisa da caçada diária e `/settings` tem as opções da moderação.
anywhere = 🌍 [Adicione o Goldhall à sua conta]({ $link }) para jogar em qualquer servidor, grupo ou DM.

limited =
    .view = ⚠️ Não tenho **Ver canal** aqui, então as partidas pausam 15 minutos após o último toque. A moderação pode me adicionar a este canal.
    .bot = ⚠️ Este servidor tem meus comandos, mas não meu bot, então as partidas pausam 15 minutos após o último toque, e não posso anunciar nem avisar. A moderação pode me convidar de novo, com o bot incluído.
    .guest = Não sou membro aqui, então a partida pausa 15 minutos após o último toque. Qualquer pessoa pode tocar nos botões.

reduced =
    .view = Para o tabuleiro completo, preciso de Ver canal.
    .send = Para o tabuleiro completo, preciso de Enviar mensagens.
    .bot = Para o tabuleiro completo, me convide com o bot incluído.
    .busy = Sem imagem enquanto houver muito movimento.
