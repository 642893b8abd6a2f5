description = Masmorra Maldiiita: pegue o ouro e fuja, em tempo real

subcommand =
    .start = Reúna um grupo neste canal
    .join = Entre na incursão deste canal
    .move = Dê um único passo
    .look = Veja sua peça de perto, com um controle só seu
    .pickup = Pegue o ouro sob seus pés
    .hello = Quanto ouro ainda falta para você
    .id = O número do seu lugar e sua peça
    .map = O mapa, com todo mundo nele
    .show = Traga o tabuleiro para o fim do chat
    .quit = Saia da incursão; se você já andou, pode ser derrota
    .connect = Receba um código que põe seu próprio programa na incursão
    .help = Como jogar

option =
    .mode = Como se vence (padrão: corrida)
    .size = O tamanho de uma masmorra nova (padrão: média, que cresce com o grupo)
    .bots = Quantos bots jogam (padrão: 2)
    .level = O nível dos bots (padrão: normal)
    .fog = Mostrar só o que o grupo já viu (padrão: sim)
    .map = Um mapa pronto, em vez de uma masmorra nova
    .file = Um arquivo com seu próprio mapa (fora do ranking)
    .classic = Passo a passo, com Pegar e sem monstro (padrão: não)
    .direction = Para que lado

choice =
    .race = corrida: vence quem escapar primeiro
    .team = equipe: junte o ouro em grupo e escape a tempo
    .small = pequena: até { $seats } participantes
    .medium = média: até { $seats } participantes
    .large = grande: até { $seats } participantes
    .easy = fácil
    .normal = normal
    .hard = difícil
    .N = norte
    .S = sul
    .E = leste
    .W = oeste

noRaid = Não há incursão para você neste canal. `/dungeon start` abre uma.
inParty = Você está no grupo. A incursão se inicia com **Começar**.
badDirection = Vá para norte, sul, leste ou oeste.

badChoice =
    .notListed = Escolha o modo, o tamanho e o nível nas listas que o Discord oferece.
    .bots = Uma incursão pode ter de 0 a { $maxBots } bots.
    .noSuchMap = Esse mapa não existe. Tente { $maps }.
    .mapAndSize = Um mapa pronto já tem tamanho: escolha `size` ou `map`, não os dois.
    .fileAndMap = Um mapa anexado substitui `map` e `size`: deixe os dois de fora.

connect =
    .switchedOff = Programas não podem entrar em incursões aqui: quem administra este bot não definiu `DUNGEON_PORT`. Você pode hospedar uma masmorra para eles com `goldhall dungeon serve`.
    .address = Conecte seu programa a `{ $address }` e envie isto como primeira linha:
    .terminal = Ou jogue em um terminal. Com `--bot`, o bot integrado joga no seu lugar:
    .terms = O código vale uma vez, por { $wait }: até { $at }. Não mostre a ninguém: o lugar aparece como seu bot. Ele não ganha pontos.
    .onlyWatching = Para só assistir, espere seu programa entrar no grupo e toque em **Sair** se você tiver lugar. Você não perde nada, e quem organiza ainda pode tocar em **Começar**.

help =
    .title = Como jogar { $game }
    .rulesHeading = A incursão
    .running = Pegue ouro e chegue a uma saída. Com uma seta você **corre** até ter algo a decidir, pegando as moedas no caminho. Não há turnos: todo mundo anda ao mesmo tempo, e um toque dado enquanto você corre fica guardado para depois.
    .monster = Um **monstro** acorda e caça quem tem mais ouro. Se você tiver ouro e ficar ao alcance, ele ataca: você deixa cair metade e fica a salvo por um instante. Você corre mais rápido: não pare e evite becos sem saída.
    .modes = **Corrida**: vence quem escapar primeiro, e o resto é classificado pelo ouro. **Equipe**: junte ouro com o grupo e escape antes que a masmorra desabe.
    .sight = Você vê duas casas ao redor, e o tabuleiro mostra tudo o que alguém já viu. Pessoas são peças redondas; bots, quadradas.
    .commandsHeading = Comandos
    .commands =
        `/dungeon start` reúne um grupo. Escolha `mode`, `size` ou `map`, os `bots` e o `level` deles, e `fog`. `classic` é passo a passo, com **Pegar** e sem monstro.
        `/dungeon look`, ou **Ver**, mostra você de perto, com um controle só seu: ideal com muita gente.
        `/dungeon join` e `quit` servem para entrar e sair. `move` dá um passo, e `pickup` pega uma moeda.
        `/dungeon hello` diz quanto ouro falta, `id` informa seu lugar e `map` mostra todo mundo.
        `/dungeon show` traz o tabuleiro para o fim do chat.
        `/dungeon start file:` usa um mapa que você anexar, e `/dungeon connect` põe um programa seu no jogo.
    .fairPlayHeading = Jogo limpo
    .fairPlay = Correr leva o mesmo tempo que dar os passos um a um. Se você já andou, sair ou passar { $seconds } segundos sem agir custa seu ouro e conta como derrota. Quem bloqueia o caminho leva um empurrão. Dá para entrar depois, fora do ranking.
    .start = Abrir uma incursão
