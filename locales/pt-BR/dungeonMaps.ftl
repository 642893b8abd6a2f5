shipped =
    .caverns = As Cavernas do Dragão
    .cellar = A Adega
    .labyrinth = O Labirinto do Minotauro
    .rings = Os Anéis do Avarento
    .throne = A Sala do Trono
# Every place is feminine and plural, so that each mood agrees with it.
generated = As { $place ->
        [crypt] Criptas
        [vaults] Câmaras
        [cellars] Adegas
        [halls] Galerias
        [warrens] Tocas
        [catacombs] Catacumbas
        [pits] Covas
       *[barrow] Tumbas
    } { $mood ->
        [sunken] Submersas
        [whispering] Sussurrantes
        [forgotten] Esquecidas
        [gilded] Douradas
        [dripping] Gotejantes
        [hollow] Ocas
        [ashen] Cinzentas
       *[crooked] Tortuosas
    }
nameless = Masmorra sem nome

fresh =
    .small = Nova masmorra pequena
    .medium = Nova masmorra média
    .large = Nova masmorra grande

fault =
    .tooManyBytes = O arquivo passa de { $kibibytes } KiB.
    .notText = O arquivo não é texto simples. Salve-o como UTF-8.
    .winMissing = Falta a linha win: adicione uma como "win 2".
    .winEmpty = Linha { FIXED($line) }: win está sem valor.
    .winNotWhole = Linha { FIXED($line) }: win não é um número inteiro.
    .headerRepeated = Linha { FIXED($line) }: há uma segunda linha "{ $header }".
    .noRows = O mapa não tem fileiras de casas.
    .tooWide = Linha { FIXED($line) }: a fileira tem mais de { $limit } casas.
    .tooTall = Linha { FIXED($line) }: o mapa tem mais de { $limit } fileiras.
    .noExit = O mapa não tem saída (E).
    .tooLittleGold = Linha { FIXED($line) }: o mapa tem menos ouro do que win pede, só { FIXED($gold) }.
    .noFloorByExit = Nenhuma saída tem chão ao lado para servir de ponto de partida.
    .noWinnableRegion = Nenhuma área tem saída e ouro suficiente: win é { FIXED($win) }, e as paredes deixam no máximo { FIXED($most) } ao alcance de uma saída.

unknownSymbols = Símbolos desconhecidos são lidos como chão: { $more ->
        [0] { $symbols }
       *[other] { $symbols } e mais { FIXED($more) }
    }.

upload =
    .unplayable = Não dá para jogar esse mapa, então a incursão não foi aberta. { $cause }
    .unreachable = Não consegui baixar o arquivo do Discord. Tente anexar de novo.
    .tooSlow = O arquivo demorou demais para chegar. Tente anexar de novo.
    .loaded = Seu mapa foi carregado, e a incursão fica fora do ranking.
