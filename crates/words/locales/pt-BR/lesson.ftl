lesson-heading = **Lição { $number } de { $total }.** { $task }
lesson-heading-retry = **Lição { $number } de { $total }.** A jogada é válida, mas não é o que este passo pede. { $task }
lesson-other-answer = Assim também dá. O próximo passo continua a partir de **{ $suggestion }**.
lesson-typed = -# Em uma partida, você poderia digitar esse turno como { $command }

lesson-first-piece = Você é 🔵 Blueberry Co., e sua frota deve cruzar da esquerda para a direita. Ela pode ir para as casas brancas. Coloque a primeira peça: toque em **a4** e depois em **Confirmar**.
lesson-first-piece-done = A companhia rival, 🟥 Redington Trade, cruza de cima para baixo.

lesson-two-pieces = Daqui em diante, cada turno tem duas peças: uma de **frota**, junto à sua frota, e um **bloqueio**, em qualquer casa vazia. Toque em **b4** e depois em **c** e **4** para bloquear c4.
lesson-two-pieces-done = Os bloqueios de 🔵 Blueberry são barquinhos, e os de 🟥 Redington são cruzes. Nenhuma frota entra nos da outra companhia.

lesson-own-blockade = Seus bloqueios nunca barram você, então servem para reservar sua rota. Navegue até o seu em **c4** e bloqueie a frota rival em **d3**.
lesson-own-blockade-done = Um bloqueio pode ser muro para o outro lado e caminho para você.

lesson-chance-spot = A peça de frota que cai em uma **casa da sorte**, dourada, tira uma carta. Navegue até a de **d4** e bloqueie **f4**.
lesson-chance-spot-done = Você tirou **Bons ventos**. Em uma partida a carta é aleatória, e duas das cinco podem atrapalhar.

lesson-card = Com Bons ventos você coloca mais uma peça de frota, sem bloqueio. Siga até **e4**.
lesson-card-done = Duas casas em um turno. `/rules` mostra as cinco cartas.

lesson-route = Avançamos um turno, e a outra margem está logo ali. Navegue até seu bloqueio em **g4** e vença. A peça da vitória dispensa o bloqueio.
lesson-route-done = 🏆 Vitória por **rota**. Existe mais um jeito de vencer.

lesson-stranding = Nova partida. 🟥 Redington só pode ir para c1 ou c2, e frota sem saída perde. Navegue até **c2** e bloqueie **c1**.
lesson-stranding-done = 🏆 Vitória por **encalhe**. O jogo é isso, só que, em uma partida, turno atrasado é anulado: você não coloca nada. Agora desafie alguém com `/challenge`, encare o computador ou aprenda três **Táticas**.
