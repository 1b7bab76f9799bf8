AWSTemplateFormatVersion: "2010-09-09"
Transform: AWS::Serverless-2016-10-31
Description: Parlour, a serverless board game backend

Parameters:
  RollDiceServerUrl:
    Type: String
    Default: ""
    AllowedPattern: (https?://\S+)?
    ConstraintDescription: must be empty, or start with http:// or https://
    Description: Base URL of a RollDiceServer. If empty, each function rolls its own dice.
  SiteName:
    Type: String
    Default: Parlour
    MaxLength: 40
    Description: What the site is called, wherever a player sees its name.
  Kinds:
    Type: String
    Default: ""
    Description: The kinds of game on offer, in order, with commas between them. If empty, all are.
  ClassicApi:
    Type: String
    Default: "on"
    AllowedValues: ["on", "off"]
    Description: Whether to serve the classic Goose and Snail Race routes, which have no sign-in.
  CorsOrigins:
    Type: String
    Default: "*"
    MinLength: 1
    Description: Origins that may call the API from a browser, separated by commas, or * for any.
  PushOrigins:
    Type: String
    Default: ""
    Description: The push services that alerts may be sent to, separated by commas. If empty, those of the usual browsers.
  PublicSite:
    Type: String
    Default: "on"
    AllowedValues: ["on", "off"]
    Description: Whether each caller has quotas, and games that are easy to stage count for nothing. Anybody can reach a stack.
  AdminApi:
    Type: String
    Default: "off"
    AllowedValues: ["on", "off"]
    Description: Whether to generate an admin token, without which /v1/admin is 404.
  AdminTokenGeneration:
    Type: Number
    Default: 1
    MinValue: 1
    Description: Raise this to replace the admin token.
  OidcIssuer:
    Type: String
    Default: ""
    AllowedPattern: (https://\S+)?
    ConstraintDescription: must be empty, or start with https://
    Description: An OpenID Connect provider through which players can sign in, exactly as its tokens spell it.
  OidcClientId:
    Type: String
    Default: ""
    AllowedPattern: \S*
    ConstraintDescription: must have no spaces
    Description: The id of this site's client at that provider.
  OidcClientSecret:
    Type: String
    Default: ""
    NoEcho: true
    AllowedPattern: \S*
    ConstraintDescription: must have no spaces
    Description: That client's secret, if the provider demands one.
  SignUp:
    Type: String
    Default: open
    AllowedValues: [open, oidc]
    Description: With oidc, a new account can only be made through the provider.
  DomainName:
    Type: String
    Default: ""
    AllowedPattern: ([a-z0-9-]+(\.[a-z0-9-]+)+)?
    ConstraintDescription: must be empty, or a host name in lower case such as games.example.com
    Description: The site's own domain. Point it at the DomainTarget output.
  CertificateArn:
    Type: String
    Default: ""
    AllowedPattern: (arn:[a-z-]+:acm:\S+)?
    ConstraintDescription: must be empty, or the ARN of a certificate in ACM
    Description: A certificate for that domain, in the stack's region.
  RequestsPerSecond:
    Type: Number
    Default: 500
    MinValue: 1
    Description: The gateway's limit for an ordinary route, over all callers.
  CostlyRequestsPerSecond:
    Type: Number
    Default: 20
    MinValue: 1
    Description: The gateway's limit for each route that signs up, hashes a password, calls the provider, searches or simulates.
  PushesPerSecond:
    Type: Number
    Default: 2500
    MinValue: 1
    Description: The WebSocket stage's limit, which may count pushes. It cannot exceed the account's quota.
  ClockConcurrency:
    Type: Number
    Default: 2
    MinValue: 2
    MaxValue: 1000
    Description: How many invocations of the worker may run games' clocks at once. A new account may have only ten in all.
  LogRetentionDays:
    Type: Number
    Default: 30
    AllowedValues: [1, 3, 7, 14, 30, 60, 90, 180, 365]
    Description: How long logs are kept.
  AlarmEmail:
    Type: String
    Default: ""
    AllowedPattern: (\S+@\S+)?
    ConstraintDescription: must be empty or an email address
    Description: Where alarms are mailed. If empty, they only reach the alarm topic.
  SigningKeyGeneration:
    Type: Number
    Default: 1
    MinValue: 1
    Description: Raise this to replace the key that signs access tokens and cursors.

# A function refuses to start on half of a provider's settings, so such a deploy is refused before it changes any.
Rules:
  ProviderIsWhole:
    RuleCondition: !Or
      - !Equals [!Ref SignUp, oidc]
      - !Not [!Equals [!Ref OidcIssuer, ""]]
      - !Not [!Equals [!Ref OidcClientId, ""]]
      - !Not [!Equals [!Ref OidcClientSecret, ""]]
    Assertions:
      - Assert: !And [!Not [!Equals [!Ref OidcIssuer, ""]], !Not [!Equals [!Ref OidcClientId, ""]]]
        AssertDescription: OidcIssuer and OidcClientId go together, and OidcClientSecret and SignUp=oidc need both.
  DomainHasCertificate:
    RuleCondition: !Not [!Equals [!Ref DomainName, ""]]
    Assertions:
      - Assert: !Not [!Equals [!Ref CertificateArn, ""]]
        AssertDescription: DomainName needs CertificateArn.

Conditions:
  HasAdminApi: !Equals [!Ref AdminApi, "on"]
  HasDomain: !And [!Not [!Equals [!Ref DomainName, ""]], !Not [!Equals [!Ref CertificateArn, ""]]]
  HasAlarmEmail: !Not [!Equals [!Ref AlarmEmail, ""]]

Globals:
  Function:
    Runtime: provided.al2023
    Handler: bootstrap
    Architectures: [x86_64] # Or arm64, which costs a fifth less.
    MemorySize: 256 # CPU comes in proportion to memory: a whole core at 1,769 MB.
    Timeout: 20 # Longer than a request's own deadline of 15 s, so that it can still answer 503.
    LoggingConfig:
      LogGroup: !Ref FunctionLogs
      # Lambda's own lines about each invocation would be most of the log. Only the JSON format can leave them out.
      LogFormat: JSON
      SystemLogLevel: WARN
      ApplicationLogLevel: INFO
    Environment:
      Variables:
        TABLE_NAME: !Ref Table
        CREDENTIALS_TABLE_NAME: !Ref CredentialsTable
        ROLL_DICE_SERVER_URL: !Ref RollDiceServerUrl
        SITE_NAME: !Ref SiteName
        KINDS: !Ref Kinds
        CLASSIC_API: !Ref ClassicApi
        CORS_ORIGINS: !Ref CorsOrigins
        PUBLIC_SITE: !Ref PublicSite
        OIDC_ISSUER: !Ref OidcIssuer
        OIDC_CLIENT_ID: !Ref OidcClientId
        SIGN_UP: !Ref SignUp

Resources:
  # ---- State

  Table:
    Type: AWS::DynamoDB::Table
    DeletionPolicy: Retain
    UpdateReplacePolicy: Retain
    Properties:
      BillingMode: PAY_PER_REQUEST
      DeletionProtectionEnabled: true
      PointInTimeRecoverySpecification: { PointInTimeRecoveryEnabled: true }
      TimeToLiveSpecification: { AttributeName: ttl, Enabled: true }
      StreamSpecification: { StreamViewType: KEYS_ONLY }
      AttributeDefinitions:
        - { AttributeName: pk, AttributeType: S }
        - { AttributeName: sk, AttributeType: S }
        - { AttributeName: board, AttributeType: S }
        - { AttributeName: wins, AttributeType: S }
        - { AttributeName: rating, AttributeType: S }
      KeySchema:
        - { AttributeName: pk, KeyType: HASH }
        - { AttributeName: sk, KeyType: RANGE }
      GlobalSecondaryIndexes:
        - IndexName: by-wins
          Projection: { ProjectionType: ALL }
          KeySchema:
            - { AttributeName: board, KeyType: HASH }
            - { AttributeName: wins, KeyType: RANGE }
        - IndexName: by-rating
          Projection: { ProjectionType: ALL }
          KeySchema:
            - { AttributeName: board, KeyType: HASH }
            - { AttributeName: rating, KeyType: RANGE }

  CredentialsTable:
    Type: AWS::DynamoDB::Table
    DeletionPolicy: Retain
    UpdateReplacePolicy: Retain
    Properties:
      BillingMode: PAY_PER_REQUEST
      DeletionProtectionEnabled: true
      PointInTimeRecoverySpecification: { PointInTimeRecoveryEnabled: true }
      TimeToLiveSpecification: { AttributeName: ttl, Enabled: true }
      AttributeDefinitions:
        - { AttributeName: pk, AttributeType: S }
        - { AttributeName: sk, AttributeType: S }
      KeySchema:
        - { AttributeName: pk, KeyType: HASH }
        - { AttributeName: sk, KeyType: RANGE }

  # For the functions that change games or accounts, and so may touch any of the main table.
  TableAccess:
    Type: AWS::IAM::ManagedPolicy
    Properties:
      PolicyDocument:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Action:
              - dynamodb:GetItem
              - dynamodb:BatchGetItem
              - dynamodb:Query
              - dynamodb:PutItem
              - dynamodb:DeleteItem
              - dynamodb:ConditionCheckItem
            Resource: !GetAtt Table.Arn

  # CloudFormation reads a secret only for a resource that changes. A new name makes a new secret with a new ARN,
  # which changes every function that holds the key.
  SigningKey:
    Type: AWS::SecretsManager::Secret
    Properties:
      Name: !Sub ${AWS::StackName}/signing-key-${SigningKeyGeneration}
      Description: Signs Parlour's access tokens and cursors
      GenerateSecretString: { PasswordLength: 64, ExcludePunctuation: true }

  # Apart from the signing key, since a new one would silence every phone until its owner came back.
  PushSecret:
    Type: AWS::SecretsManager::Secret
    Properties:
      Description: What Parlour's key for alerts is made from
      GenerateSecretString: { PasswordLength: 64, ExcludePunctuation: true }

  AdminToken:
    Type: AWS::SecretsManager::Secret
    Condition: HasAdminApi
    Properties:
      Name: !Sub ${AWS::StackName}/admin-token-${AdminTokenGeneration}
      Description: Lets an operator use Parlour's /v1/admin
      GenerateSecretString: { PasswordLength: 64, ExcludePunctuation: true }

  # ---- The HTTP API

  # CORS is left to the functions: a setting here would override theirs.
  Api:
    Type: AWS::Serverless::HttpApi
    Properties:
      FailOnWarnings: true
      AccessLogSettings:
        DestinationArn: !GetAtt GatewayLogs.Arn
        Format: >-
          {"requestId":"$context.requestId","route":"$context.routeKey","status":$context.status,"error":"$context.integrationErrorMessage"}
      DefaultRouteSettings:
        ThrottlingRateLimit: !Ref RequestsPerSecond
        ThrottlingBurstLimit: !Ref RequestsPerSecond
      RouteSettings:
        POST /signin: &costly
          ThrottlingRateLimit: !Ref CostlyRequestsPerSecond
          ThrottlingBurstLimit: !Ref CostlyRequestsPerSecond
        POST /v1/players: *costly
        PATCH /v1/me: *costly
        DELETE /v1/me: *costly
        POST /v1/sessions: *costly
        POST /v1/sessions/code: *costly
        POST /v1/me/identity: *costly
        POST /v1/analysis: *costly
        GET /v1/games/{id}/review: *costly
        POST /v1/simulations: *costly

  # Not SAM's Domain property, which cannot depend on a condition. A WebSocket API cannot share it.
  Domain:
    Type: AWS::ApiGatewayV2::DomainName
    Condition: HasDomain
    Properties:
      DomainName: !Ref DomainName
      DomainNameConfigurations:
        - { CertificateArn: !Ref CertificateArn, EndpointType: REGIONAL, SecurityPolicy: TLS_1_2 }

  DomainMapping:
    Type: AWS::ApiGatewayV2::ApiMapping
    Condition: HasDomain
    Properties: { ApiId: !Ref Api, DomainName: !Ref Domain, Stage: !Ref Api.Stage }

  PlayersFunction:
    Type: AWS::Serverless::Function
    Metadata: { BuildMethod: rust-cargolambda, BuildProperties: { Binary: players } }
    Properties:
      CodeUri: .
      MemorySize: 1024 # Hashes passwords.
      Environment:
        Variables:
          TOKEN_SECRET: !Sub "{{resolve:secretsmanager:${SigningKey}}}"
          LIVE_URL: !Sub wss://${LiveApi}.execute-api.${AWS::Region}.${AWS::URLSuffix}/${LiveStage}
      Policies:
        - !Ref TableAccess
        - Statement:
            - Effect: Allow
              Action: [dynamodb:GetItem, dynamodb:PutItem, dynamodb:DeleteItem]
              Resource: !GetAtt CredentialsTable.Arn
      Events: # Generated by `make generate`.
        SignUp: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: POST, Path: "/v1/players" } }
        ReadPlayer: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: GET, Path: "/v1/players/{name}" } }
        OpenFeed: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: POST, Path: "/v1/me/feed" } }
        ReadMe: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: GET, Path: "/v1/me" } }
        DeleteMe: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: DELETE, Path: "/v1/me" } }
        SetPassword: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: PATCH, Path: "/v1/me" } }
        ReadGooseTable: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: GET, Path: "/players" } }
        JoinGooseTable: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: POST, Path: "/players" } }
        ClearGooseTable: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: DELETE, Path: "/players" } }
        SignInRacer: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: POST, Path: "/signin" } }

  SessionsFunction:
    Type: AWS::Serverless::Function
    Metadata: { BuildMethod: rust-cargolambda, BuildProperties: { Binary: sessions } }
    Properties:
      CodeUri: .
      MemorySize: 1024 # Hashes passwords.
      Environment:
        Variables:
          TOKEN_SECRET: !Sub "{{resolve:secretsmanager:${SigningKey}}}"
          OIDC_CLIENT_SECRET: !Ref OidcClientSecret
      Policies:
        - Statement:
            - Effect: Allow
              Action: [dynamodb:GetItem, dynamodb:PutItem, dynamodb:DeleteItem]
              Resource: !GetAtt CredentialsTable.Arn
            # A first visit through the provider takes a name, which writes a profile and its look-alikes.
            - Effect: Allow
              Action: [dynamodb:GetItem, dynamodb:BatchGetItem, dynamodb:PutItem]
              Resource: !GetAtt Table.Arn
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["player#*", "lookalike#*"]
            - Effect: Allow
              Action: [dynamodb:DeleteItem, dynamodb:ConditionCheckItem]
              Resource: !GetAtt Table.Arn
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["player#*"]
            # Both a first visit and a sign-in to an unknown name ask whether that name was erased.
            - Effect: Allow
              Action: [dynamodb:GetItem]
              Resource: !GetAtt Table.Arn
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["tombstone#*"]
      Events: # Generated by `make generate`.
        SignIn: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: POST, Path: "/v1/sessions" } }
        RedeemCode: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: POST, Path: "/v1/sessions/code" } }
        Revoke: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: POST, Path: "/v1/sessions/revoke" } }
        LinkIdentity: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: POST, Path: "/v1/me/identity" } }
        UnlinkIdentity: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: DELETE, Path: "/v1/me/identity" } }

  FriendsFunction:
    Type: AWS::Serverless::Function
    Metadata: { BuildMethod: rust-cargolambda, BuildProperties: { Binary: friends } }
    Properties:
      CodeUri: .
      Environment:
        Variables:
          TOKEN_SECRET: !Sub "{{resolve:secretsmanager:${SigningKey}}}"
      Policies: [!Ref TableAccess]
      Events: # Generated by `make generate`.
        ListFriends: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: GET, Path: "/v1/friends" } }
        AddFriend: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: PUT, Path: "/v1/friends/{name}" } }
        RemoveFriend: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: DELETE, Path: "/v1/friends/{name}" } }
        ListBlocks: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: GET, Path: "/v1/blocks" } }
        BlockPlayer: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: PUT, Path: "/v1/blocks/{name}" } }
        UnblockPlayer: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: DELETE, Path: "/v1/blocks/{name}" } }

  NewGameFunction:
    Type: AWS::Serverless::Function
    Metadata: { BuildMethod: rust-cargolambda, BuildProperties: { Binary: new_game } }
    Properties:
      CodeUri: .
      MemorySize: 1024 # Bots think here.
      Environment:
        Variables:
          TOKEN_SECRET: !Sub "{{resolve:secretsmanager:${SigningKey}}}"
      Policies: [!Ref TableAccess]
      Events: # Generated by `make generate`.
        CreateGame: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: POST, Path: "/v1/games" } }
        Rematch: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: POST, Path: "/v1/games/{id}/rematch" } }
        CreateRace: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: POST, Path: "/new_game" } }

  LobbyFunction:
    Type: AWS::Serverless::Function
    Metadata: { BuildMethod: rust-cargolambda, BuildProperties: { Binary: lobby } }
    Properties:
      CodeUri: .
      MemorySize: 1024 # Bots think here.
      Environment:
        Variables:
          TOKEN_SECRET: !Sub "{{resolve:secretsmanager:${SigningKey}}}"
      Policies: [!Ref TableAccess]
      Events: # Generated by `make generate`.
        ListGames: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: GET, Path: "/v1/games" } }
        ListLobby: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: GET, Path: "/v1/lobby" } }
        Join: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: POST, Path: "/v1/games/{id}/join" } }
        Leave: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: POST, Path: "/v1/games/{id}/leave" } }
        Decline: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: POST, Path: "/v1/games/{id}/decline" } }
        Invite: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: POST, Path: "/v1/games/{id}/invite" } }
        Uninvite: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: POST, Path: "/v1/games/{id}/uninvite" } }
        Start: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: POST, Path: "/v1/games/{id}/start" } }
        FindMatch: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: POST, Path: "/v1/matchmaking" } }
        ListRaces: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: GET, Path: "/get_user_games" } }

  RollsFunction:
    Type: AWS::Serverless::Function
    Metadata: { BuildMethod: rust-cargolambda, BuildProperties: { Binary: rolls } }
    Properties:
      CodeUri: .
      MemorySize: 1024 # Bots think here.
      Environment:
        Variables:
          TOKEN_SECRET: !Sub "{{resolve:secretsmanager:${SigningKey}}}"
      Policies: [!Ref TableAccess]
      Events: # Generated by `make generate`.
        Roll: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: POST, Path: "/v1/games/{id}/rolls" } }
        RollAtGooseTable: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: POST, Path: "/rolls" } }
        MoveSnail: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: PUT, Path: "/make_a_move" } }

  MovesFunction:
    Type: AWS::Serverless::Function
    Metadata: { BuildMethod: rust-cargolambda, BuildProperties: { Binary: moves } }
    Properties:
      CodeUri: .
      MemorySize: 1024 # Bots think here.
      Environment:
        Variables:
          TOKEN_SECRET: !Sub "{{resolve:secretsmanager:${SigningKey}}}"
      Policies: [!Ref TableAccess]
      Events: # Generated by `make generate`.
        MakeMove: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: POST, Path: "/v1/games/{id}/moves" } }

  GamesFunction:
    Type: AWS::Serverless::Function
    Metadata: { BuildMethod: rust-cargolambda, BuildProperties: { Binary: games } }
    Properties:
      CodeUri: .
      MemorySize: 1024 # Bots think here.
      Environment:
        Variables:
          TOKEN_SECRET: !Sub "{{resolve:secretsmanager:${SigningKey}}}"
      Policies: [!Ref TableAccess]
      Events: # Generated by `make generate`.
        ReadGame: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: GET, Path: "/v1/games/{id}" } }
        SetAuto: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: POST, Path: "/v1/games/{id}/auto" } }
        Propose: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: POST, Path: "/v1/games/{id}/proposals" } }
        AcceptProposal: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: POST, Path: "/v1/games/{id}/proposals/accept" } }
        DeclineProposal: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: POST, Path: "/v1/games/{id}/proposals/decline" } }
        Pause: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: POST, Path: "/v1/games/{id}/pause" } }
        Resume: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: POST, Path: "/v1/games/{id}/resume" } }
        Resign: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: POST, Path: "/v1/games/{id}/resign" } }
        Claim: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: POST, Path: "/v1/games/{id}/claim" } }
        Cancel: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: POST, Path: "/v1/games/{id}/cancel" } }
        SetFirstRacer: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: PUT, Path: "/set_first_player" } }
        SaveRace: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: PUT, Path: "/save_game" } }
        ResumeRace: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: PUT, Path: "/resume_game" } }
        CancelRace: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: DELETE, Path: "/cancel_game" } }

  MessagesFunction:
    Type: AWS::Serverless::Function
    Metadata: { BuildMethod: rust-cargolambda, BuildProperties: { Binary: messages } }
    Properties:
      CodeUri: .
      Environment:
        Variables:
          TOKEN_SECRET: !Sub "{{resolve:secretsmanager:${SigningKey}}}"
          PUSH_ORIGINS: !Ref PushOrigins
      Policies:
        - Statement:
            - Effect: Allow
              Action: [dynamodb:GetItem, dynamodb:BatchGetItem, dynamodb:Query, dynamodb:PutItem, dynamodb:ConditionCheckItem]
              Resource: !GetAtt Table.Arn
      Events: # Generated by `make generate`.
        ListMessages: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: GET, Path: "/v1/games/{id}/messages" } }
        SendMessage: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: POST, Path: "/v1/games/{id}/messages" } }
        MarkAsRead: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: POST, Path: "/v1/games/{id}/messages/read" } }
        ReadInbox: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: GET, Path: "/v1/me/inbox" } }
        Subscribe: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: PUT, Path: "/v1/me/push" } }
        Unsubscribe: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: DELETE, Path: "/v1/me/push" } }

  HistoryFunction:
    Type: AWS::Serverless::Function
    Metadata: { BuildMethod: rust-cargolambda, BuildProperties: { Binary: history } }
    Properties:
      CodeUri: .
      Environment:
        Variables:
          TOKEN_SECRET: !Sub "{{resolve:secretsmanager:${SigningKey}}}"
      Policies:
        - Statement:
            - Effect: Allow
              Action: [dynamodb:Query]
              Resource: !GetAtt Table.Arn
            # To refuse the token of an ended session.
            - Effect: Allow
              Action: [dynamodb:GetItem, dynamodb:BatchGetItem]
              Resource: !GetAtt Table.Arn
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["player#*"]
      Events: # Generated by `make generate`.
        ReadHistory: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: GET, Path: "/v1/games/{id}/history" } }
        ReadRaceHistory: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: GET, Path: "/get_game_history" } }

  RankingsFunction:
    Type: AWS::Serverless::Function
    Metadata: { BuildMethod: rust-cargolambda, BuildProperties: { Binary: rankings } }
    Properties:
      CodeUri: .
      MemorySize: 1024 # Counts a whole ranking now and then.
      Environment:
        Variables:
          TOKEN_SECRET: !Sub "{{resolve:secretsmanager:${SigningKey}}}"
      Policies:
        - Statement:
            - Effect: Allow
              Action: [dynamodb:GetItem, dynamodb:BatchGetItem]
              Resource: !GetAtt Table.Arn
            - Effect: Allow
              Action: [dynamodb:Query]
              Resource: !Sub ${Table.Arn}/index/*
            - Effect: Allow
              Action: [dynamodb:PutItem]
              Resource: !GetAtt Table.Arn
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["census#*"]
      Events: # Generated by `make generate`.
        RankPlayers: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: GET, Path: "/v1/rankings/{kind}" } }
        RankRacers: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: GET, Path: "/get_user_rankings" } }

  TournamentsFunction:
    Type: AWS::Serverless::Function
    Metadata: { BuildMethod: rust-cargolambda, BuildProperties: { Binary: tournaments } }
    Properties:
      CodeUri: .
      MemorySize: 1024 # Pairs rounds.
      Environment:
        Variables:
          TOKEN_SECRET: !Sub "{{resolve:secretsmanager:${SigningKey}}}"
      Policies: [!Ref TableAccess]
      Events: # Generated by `make generate`.
        ListTournaments: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: GET, Path: "/v1/tournaments" } }
        CreateTournament: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: POST, Path: "/v1/tournaments" } }
        ReadTournament: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: GET, Path: "/v1/tournaments/{id}" } }
        ListPairings: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: GET, Path: "/v1/tournaments/{id}/pairings" } }
        DownloadResults: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: GET, Path: "/v1/tournaments/{id}/results.csv" } }
        JoinTournament: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: POST, Path: "/v1/tournaments/{id}/join" } }
        LeaveTournament: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: POST, Path: "/v1/tournaments/{id}/leave" } }
        StartTournament: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: POST, Path: "/v1/tournaments/{id}/start" } }
        CancelTournament: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: POST, Path: "/v1/tournaments/{id}/cancel" } }
        RemoveEntrant: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: POST, Path: "/v1/tournaments/{id}/remove" } }
        SetResult: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: POST, Path: "/v1/tournaments/{id}/results" } }

  AnalysisFunction:
    Type: AWS::Serverless::Function
    Metadata: { BuildMethod: rust-cargolambda, BuildProperties: { Binary: analysis } }
    Properties:
      CodeUri: .
      MemorySize: 1769 # One whole core, which is all that a search uses.
      Environment:
        Variables:
          TOKEN_SECRET: !Sub "{{resolve:secretsmanager:${SigningKey}}}"
      Policies:
        - Statement:
            - Effect: Allow
              Action: [dynamodb:GetItem, dynamodb:BatchGetItem, dynamodb:Query]
              Resource: !GetAtt Table.Arn
            - Effect: Allow
              Action: [dynamodb:PutItem]
              Resource: !GetAtt Table.Arn
              Condition:
                ForAllValues:StringLike:
                  dynamodb:LeadingKeys: ["quota#*"]
      Events: # Generated by `make generate`.
        Analyse: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: POST, Path: "/v1/analysis" } }
        ReviewGame: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: GET, Path: "/v1/games/{id}/review" } }
        Simulate: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: POST, Path: "/v1/simulations" } }

  AdminFunction:
    Type: AWS::Serverless::Function
    Metadata: { BuildMethod: rust-cargolambda, BuildProperties: { Binary: admin } }
    Properties:
      CodeUri: .
      MemorySize: 1024 # Bots think here, in the seats that a banned player leaves.
      Environment:
        Variables:
          TOKEN_SECRET: !Sub "{{resolve:secretsmanager:${SigningKey}}}"
          ADMIN_TOKEN: !If [HasAdminApi, !Sub "{{resolve:secretsmanager:${AdminToken}}}", ""]
      Policies:
        - !Ref TableAccess
        - Statement:
            - Effect: Allow
              Action: [dynamodb:GetItem, dynamodb:PutItem, dynamodb:DeleteItem]
              Resource: !GetAtt CredentialsTable.Arn
      Events: # Generated by `make generate`.
        LookUpPlayer: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: GET, Path: "/v1/admin/players/{name}" } }
        BanPlayer: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: POST, Path: "/v1/admin/players/{name}/ban" } }
        UnbanPlayer: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: POST, Path: "/v1/admin/players/{name}/unban" } }
        ResetPassword: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: POST, Path: "/v1/admin/players/{name}/reset" } }
        ErasePlayer: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: POST, Path: "/v1/admin/players/{name}/erase" } }
        EraseClassicEmail: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: POST, Path: "/v1/admin/classic-players/{name}/erase-email" } }
        ReadAnyMessages: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: GET, Path: "/v1/admin/games/{id}/messages" } }
        CancelAnyGame: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: POST, Path: "/v1/admin/games/{id}/cancel" } }
        CancelAnyTournament: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: POST, Path: "/v1/admin/tournaments/{id}/cancel" } }
        CheckHealth: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: GET, Path: "/health" } }

  DiceServerFunction:
    Type: AWS::Serverless::Function
    Metadata: { BuildMethod: rust-cargolambda, BuildProperties: { Binary: dice_server } }
    Properties:
      CodeUri: .
      MemorySize: 128
      Timeout: 10 # Two tries of 2 s at another RollDiceServer.
      Events: # Generated by `make generate`.
        RollTwoDice: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: POST, Path: "/diceRoll" } }
        RollOneDie: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: GET, Path: "/roll_dice" } }

  SiteFunction:
    Type: AWS::Serverless::Function
    Metadata: { BuildMethod: rust-cargolambda, BuildProperties: { Binary: site } }
    Properties:
      CodeUri: .
      Timeout: 5
      Environment:
        Variables:
          LIVE_URL: !Sub wss://${LiveApi}.execute-api.${AWS::Region}.${AWS::URLSuffix}/${LiveStage}
          PUSH_SECRET: !Sub "{{resolve:secretsmanager:${PushSecret}}}"
      Events: # Generated by `make generate`.
        ReadConfig: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: GET, Path: "/v1/config" } }
        ListKinds: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: GET, Path: "/v1/kinds" } }
        Page: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: GET, Path: "/" } }
        PageClientFile: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: GET, Path: "/client/{file+}" } }
        PageDocs: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: GET, Path: "/docs" } }
        PageDocsFile: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: GET, Path: "/docs/{file+}" } }
        PageOpenapiJson: { Type: HttpApi, Properties: { ApiId: !Ref Api, Method: GET, Path: "/openapi.json" } }
        # The $default route: /docs/, preflights, and 404 and 405 in the API's own words.
        EverythingElse: { Type: HttpApi, Properties: { ApiId: !Ref Api } }

  # ---- Live updates

  LiveApi:
    Type: AWS::ApiGatewayV2::Api
    Properties:
      Name: !Sub ${AWS::StackName}-live
      ProtocolType: WEBSOCKET
      RouteSelectionExpression: $request.body.action # Required, though every message takes $default.

  LiveIntegration:
    Type: AWS::ApiGatewayV2::Integration
    Properties:
      ApiId: !Ref LiveApi
      IntegrationType: AWS_PROXY
      IntegrationUri: !Sub arn:${AWS::Partition}:apigateway:${AWS::Region}:lambda:path/2015-03-31/functions/${LiveFunction.Arn}/invocations

  LiveConnectRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties: { ApiId: !Ref LiveApi, RouteKey: $connect, Target: !Sub "integrations/${LiveIntegration}" }

  LiveDisconnectRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties: { ApiId: !Ref LiveApi, RouteKey: $disconnect, Target: !Sub "integrations/${LiveIntegration}" }

  LiveDefaultRoute:
    Type: AWS::ApiGatewayV2::Route
    Properties: { ApiId: !Ref LiveApi, RouteKey: $default, Target: !Sub "integrations/${LiveIntegration}" }

  LiveStage:
    Type: AWS::ApiGatewayV2::Stage
    DependsOn: [LiveConnectRoute, LiveDisconnectRoute, LiveDefaultRoute]
    Properties:
      ApiId: !Ref LiveApi
      StageName: live
      AutoDeploy: true
      DefaultRouteSettings:
        DataTraceEnabled: false # A trace would log the query string, which holds a feed's ticket.
        # AWS does not say whether pushes count against this, so what callers send has its own, lower limits.
        ThrottlingRateLimit: !Ref PushesPerSecond
        ThrottlingBurstLimit: 1250
      RouteSettings:
        $connect: { ThrottlingRateLimit: !Ref RequestsPerSecond, ThrottlingBurstLimit: !Ref RequestsPerSecond }
        $default: { ThrottlingRateLimit: !Ref RequestsPerSecond, ThrottlingBurstLimit: !Ref RequestsPerSecond }

  LivePermission:
    Type: AWS::Lambda::Permission
    Properties:
      Action: lambda:InvokeFunction
      FunctionName: !Ref LiveFunction
      Principal: apigateway.amazonaws.com
      SourceArn: !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${LiveApi}/*

  LiveFunction:
    Type: AWS::Serverless::Function
    Metadata: { BuildMethod: rust-cargolambda, BuildProperties: { Binary: live } }
    Properties:
      CodeUri: .
      LoggingConfig:
        LogGroup: !Ref LiveLogs
      Policies:
        - Statement:
            - Effect: Allow
              Action:
                - dynamodb:GetItem
                - dynamodb:Query
                - dynamodb:PutItem
                - dynamodb:DeleteItem
              Resource: !GetAtt Table.Arn

  NotifyFunction:
    Type: AWS::Serverless::Function
    Metadata: { BuildMethod: rust-cargolambda, BuildProperties: { Binary: notify } }
    Properties:
      CodeUri: .
      LoggingConfig:
        LogGroup: !Ref LiveLogs
      MemorySize: 512 # Opens a TLS connection for each push that is under way.
      Timeout: 30
      Environment:
        Variables:
          LIVE_CALLBACK_URL: !Sub https://${LiveApi}.execute-api.${AWS::Region}.${AWS::URLSuffix}/${LiveStage}
          ALERT_QUEUE_URL: !Ref AlertQueue
      Policies:
        - Statement:
            - Effect: Allow
              Action: [dynamodb:GetItem, dynamodb:BatchGetItem, dynamodb:Query, dynamodb:DeleteItem]
              Resource: !GetAtt Table.Arn
            - Effect: Allow
              Action: sqs:SendMessage
              Resource: !GetAtt AlertQueue.Arn
            - Effect: Allow
              Action: [dynamodb:DescribeStream, dynamodb:GetShardIterator, dynamodb:GetRecords]
              Resource: !GetAtt Table.StreamArn
            - Effect: Allow
              Action: dynamodb:ListStreams # Cannot be narrowed to a resource.
              Resource: "*"
            - Effect: Allow
              Action: execute-api:ManageConnections
              Resource:
                - !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${LiveApi}/${LiveStage}/POST/@connections/*
                - !Sub arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${LiveApi}/${LiveStage}/DELETE/@connections/*

  # Not a SAM event, which would let the function read every stream in the account.
  NotifyMapping:
    Type: AWS::Lambda::EventSourceMapping
    Properties:
      FunctionName: !Ref NotifyFunction
      EventSourceArn: !GetAtt Table.StreamArn
      StartingPosition: TRIM_HORIZON
      BatchSize: 100
      ParallelizationFactor: 4
      # A failing batch blocks its shard, and so every later push and alert: give up early.
      MaximumRetryAttempts: 2
      MaximumRecordAgeInSeconds: 120
      FilterCriteria:
        Filters:
          - Pattern: '{"eventName":["INSERT"],"dynamodb":{"Keys":{"pk":{"S":[{"prefix":"game#"},{"prefix":"messages#"},{"prefix":"listeners#"}]}}}}'
          - Pattern: '{"eventName":["INSERT","MODIFY"],"dynamodb":{"Keys":{"pk":{"S":[{"prefix":"tournament#"}]},"sk":{"S":["bulletin"]}}}}'
          - Pattern: '{"eventName":["INSERT","MODIFY"],"dynamodb":{"Keys":{"sk":{"S":["ended-sessions"]}}}}'

  # ---- Work with nobody waiting

  # Games' clocks have a queue to themselves, so that no other job can make a flag fall late.
  ClockQueue:
    Type: AWS::SQS::Queue
    Properties:
      VisibilityTimeout: 180 # Six times the worker's time-out, as AWS advises. The sweep retries a job sooner.
      RedrivePolicy: { deadLetterTargetArn: !GetAtt FailedJobQueue.Arn, maxReceiveCount: 5 }

  JobQueue:
    Type: AWS::SQS::Queue
    Properties:
      VisibilityTimeout: 180
      RedrivePolicy: { deadLetterTargetArn: !GetAtt FailedJobQueue.Arn, maxReceiveCount: 5 }

  # Apart, so that a slow push service delays nothing else. Alerts hold players' words, so none is kept for long.
  AlertQueue:
    Type: AWS::SQS::Queue
    Properties:
      VisibilityTimeout: 180
      MessageRetentionPeriod: 3600

  FailedJobQueue:
    Type: AWS::SQS::Queue
    Properties:
      MessageRetentionPeriod: 1209600 # 14 days, the most that SQS allows.

  WorkerFunction:
    Type: AWS::Serverless::Function
    Metadata: { BuildMethod: rust-cargolambda, BuildProperties: { Binary: worker } }
    Properties:
      CodeUri: .
      LoggingConfig:
        LogGroup: !Ref WorkerLogs
      MemorySize: 1024 # Pairs rounds, and bots think here after a claim.
      Timeout: 30
      Environment:
        Variables:
          CLOCK_QUEUE_URL: !Ref ClockQueue
          JOB_QUEUE_URL: !Ref JobQueue
          ALERT_QUEUE_URL: !Ref AlertQueue
          PUSH_ORIGINS: !Ref PushOrigins
          PUSH_SECRET: !Sub "{{resolve:secretsmanager:${PushSecret}}}"
      Policies:
        - !Ref TableAccess
        - Statement:
            - Effect: Allow
              Action: dynamodb:Scan # Once, to index an earlier release's players for erasure.
              Resource: !GetAtt Table.Arn
            - Effect: Allow
              Action: [dynamodb:GetItem, dynamodb:Scan, dynamodb:DeleteItem] # For erasure.
              Resource: !GetAtt CredentialsTable.Arn
            - Effect: Allow
              Action: [dynamodb:DescribeStream, dynamodb:GetShardIterator, dynamodb:GetRecords]
              Resource: !GetAtt Table.StreamArn
            - Effect: Allow
              Action: dynamodb:ListStreams # Cannot be narrowed to a resource.
              Resource: "*"
            - Effect: Allow
              Action: [sqs:SendMessage, sqs:ReceiveMessage, sqs:DeleteMessage, sqs:GetQueueAttributes]
              Resource: [!GetAtt ClockQueue.Arn, !GetAtt JobQueue.Arn, !GetAtt AlertQueue.Arn]

  # The stream's second reader. A third would be throttled.
  WorkerStreamMapping:
    Type: AWS::Lambda::EventSourceMapping
    Properties:
      FunctionName: !Ref WorkerFunction
      EventSourceArn: !GetAtt Table.StreamArn
      StartingPosition: TRIM_HORIZON
      BatchSize: 100
      # The sweep makes up for a lost record, so a failing one need not block its shard for long.
      MaximumRecordAgeInSeconds: 120
      FunctionResponseTypes: [ReportBatchItemFailures]
      FilterCriteria:
        Filters:
          - Pattern: '{"eventName":["INSERT","MODIFY"],"dynamodb":{"Keys":{"pk":{"S":["alarms"]}}}}'

  WorkerClockMapping:
    Type: AWS::Lambda::EventSourceMapping
    Properties:
      FunctionName: !Ref WorkerFunction
      EventSourceArn: !GetAtt ClockQueue.Arn
      BatchSize: 10
      ScalingConfig: { MaximumConcurrency: !Ref ClockConcurrency }
      FunctionResponseTypes: [ReportBatchItemFailures]

  WorkerQueueMapping:
    Type: AWS::Lambda::EventSourceMapping
    Properties:
      FunctionName: !Ref WorkerFunction
      EventSourceArn: !GetAtt JobQueue.Arn
      BatchSize: 10
      ScalingConfig: { MaximumConcurrency: 2 } # The least that Lambda allows. The rest is for players' requests.
      FunctionResponseTypes: [ReportBatchItemFailures]

  WorkerAlertMapping:
    Type: AWS::Lambda::EventSourceMapping
    Properties:
      FunctionName: !Ref WorkerFunction
      EventSourceArn: !GetAtt AlertQueue.Arn
      BatchSize: 10
      ScalingConfig: { MaximumConcurrency: 2 }
      FunctionResponseTypes: [ReportBatchItemFailures]

  # Sends a new message for each alarm that is overdue, because its own was lost or has failed.
  Sweep:
    Type: AWS::Events::Rule
    Properties:
      ScheduleExpression: rate(1 minute)
      Targets:
        - { Id: worker, Arn: !GetAtt WorkerFunction.Arn, Input: '{"Records":[{"sweep":true}]}' }

  SweepPermission:
    Type: AWS::Lambda::Permission
    Properties:
      Action: lambda:InvokeFunction
      FunctionName: !Ref WorkerFunction
      Principal: events.amazonaws.com
      SourceArn: !GetAtt Sweep.Arn

  # ---- Logs and alarms

  FunctionLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /aws/lambda/${AWS::StackName}
      RetentionInDays: !Ref LogRetentionDays

  # Apart from the others' logs, so that their errors can neither raise nor mask the alarm on these.
  LiveLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /aws/lambda/${AWS::StackName}/live
      RetentionInDays: !Ref LogRetentionDays

  WorkerLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /aws/lambda/${AWS::StackName}/worker
      RetentionInDays: !Ref LogRetentionDays

  GatewayLogs:
    Type: AWS::Logs::LogGroup
    Properties:
      LogGroupName: !Sub /aws/vendedlogs/${AWS::StackName}
      RetentionInDays: !Ref LogRetentionDays

  # An HTTP API has no metric of its own for the requests that it throttles.
  RefusedRequests:
    Type: AWS::Logs::MetricFilter
    Properties:
      LogGroupName: !Ref GatewayLogs
      FilterPattern: "{ $.status = 429 }"
      MetricTransformations:
        - { MetricNamespace: !Sub "Parlour/${AWS::StackName}", MetricName: TooManyRequests, MetricValue: "1" }

  # Lambda's Errors metric counts only invocations that fail. `live` and `notify` log most failures and carry on.
  LoggedLiveFailures:
    Type: AWS::Logs::MetricFilter
    Properties:
      LogGroupName: !Ref LiveLogs
      FilterPattern: '{ $.level = "ERROR" }'
      MetricTransformations:
        - { MetricNamespace: !Sub "Parlour/${AWS::StackName}", MetricName: LiveFailures, MetricValue: "1" }

  LoggedWorkerFailures:
    Type: AWS::Logs::MetricFilter
    Properties:
      LogGroupName: !Ref WorkerLogs
      FilterPattern: '{ $.level = "ERROR" }'
      MetricTransformations:
        - { MetricNamespace: !Sub "Parlour/${AWS::StackName}", MetricName: WorkerFailures, MetricValue: "1" }

  LoggedOverdueJobs:
    Type: AWS::Logs::MetricFilter
    Properties:
      LogGroupName: !Ref WorkerLogs
      FilterPattern: '{ $.message = "An alarm is overdue" }'
      MetricTransformations:
        - { MetricNamespace: !Sub "Parlour/${AWS::StackName}", MetricName: OverdueJobs, MetricValue: "1" }

  AlarmTopic:
    Type: AWS::SNS::Topic

  AlarmSubscription:
    Type: AWS::SNS::Subscription
    Condition: HasAlarmEmail
    Properties: { TopicArn: !Ref AlarmTopic, Protocol: email, Endpoint: !Ref AlarmEmail }

  ApiErrorsAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The HTTP API answers 5xx, because a function, the store or the dice server fails.
      Namespace: AWS/ApiGateway
      MetricName: 5xx
      Dimensions: [{ Name: ApiId, Value: !Ref Api }]
      Statistic: Sum
      Threshold: 5
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Period: 300
      EvaluationPeriods: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  LiveErrorsAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The live function fails, so watchers cannot connect.
      Namespace: AWS/Lambda
      MetricName: Errors
      Dimensions: [{ Name: FunctionName, Value: !Ref LiveFunction }]
      Statistic: Sum
      Threshold: 5
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Period: 300
      EvaluationPeriods: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  NotifyErrorsAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The notify function fails, so watchers miss moves.
      Namespace: AWS/Lambda
      MetricName: Errors
      Dimensions: [{ Name: FunctionName, Value: !Ref NotifyFunction }]
      Statistic: Sum
      Threshold: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Period: 300
      EvaluationPeriods: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  LiveFailuresAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The live or notify function logs failures, so watchers cannot connect or miss moves.
      Namespace: !Sub Parlour/${AWS::StackName}
      MetricName: LiveFailures
      Statistic: Sum
      Threshold: 5
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Period: 300
      EvaluationPeriods: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  StreamLagAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: Watchers hear of moves 10 s late or more.
      Namespace: AWS/Lambda
      MetricName: IteratorAge
      Dimensions: [{ Name: FunctionName, Value: !Ref NotifyFunction }]
      Statistic: Maximum
      Threshold: 10000
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Period: 300
      EvaluationPeriods: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  WorkerErrorsAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The worker crashes or times out, so flags fall and rounds start late.
      Namespace: AWS/Lambda
      MetricName: Errors
      Dimensions: [{ Name: FunctionName, Value: !Ref WorkerFunction }]
      Statistic: Sum
      Threshold: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Period: 300
      EvaluationPeriods: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  WorkerFailuresAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The worker logs failures, so flags fall and rounds start late.
      Namespace: !Sub Parlour/${AWS::StackName}
      MetricName: WorkerFailures
      Statistic: Sum
      Threshold: 5
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Period: 300
      EvaluationPeriods: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  WorkerLagAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: The worker hears of new jobs 10 s late or more, so short clocks' flags fall late.
      Namespace: AWS/Lambda
      MetricName: IteratorAge
      Dimensions: [{ Name: FunctionName, Value: !Ref WorkerFunction }]
      Statistic: Maximum
      Threshold: 10000
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Period: 300
      EvaluationPeriods: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  OverdueJobsAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: A job is 30 s overdue, because its message was lost, it fails, or the worker is behind.
      Namespace: !Sub Parlour/${AWS::StackName}
      MetricName: OverdueJobs
      Statistic: Sum
      Threshold: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Period: 300
      EvaluationPeriods: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  FailedJobsAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: A message to the worker has failed 5 times. The sweep goes on trying its job.
      Namespace: AWS/SQS
      MetricName: ApproximateNumberOfMessagesVisible
      Dimensions: [{ Name: QueueName, Value: !GetAtt FailedJobQueue.QueueName }]
      Statistic: Maximum
      Threshold: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Period: 300
      EvaluationPeriods: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  ApiThrottlesAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: Callers get 429, from the gateway's limits, from a quota or for wrong passwords.
      Namespace: !Sub Parlour/${AWS::StackName}
      MetricName: TooManyRequests
      Statistic: Sum
      Threshold: 50
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Period: 300
      EvaluationPeriods: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  FunctionThrottlesAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: Lambda refuses invocations in this region. All its functions share one concurrency quota.
      Namespace: AWS/Lambda
      MetricName: Throttles
      Statistic: Sum
      Threshold: 1
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Period: 300
      EvaluationPeriods: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  ReadThrottlesAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: DynamoDB throttles reads of the main table.
      Namespace: AWS/DynamoDB
      MetricName: ReadThrottleEvents
      Dimensions: [{ Name: TableName, Value: !Ref Table }]
      Statistic: Sum
      Threshold: 10
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Period: 300
      EvaluationPeriods: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  WriteThrottlesAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: DynamoDB throttles writes to the main table.
      Namespace: AWS/DynamoDB
      MetricName: WriteThrottleEvents
      Dimensions: [{ Name: TableName, Value: !Ref Table }]
      Statistic: Sum
      Threshold: 10
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Period: 300
      EvaluationPeriods: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

  RankingThrottlesAlarm:
    Type: AWS::CloudWatch::Alarm
    Properties:
      AlarmDescription: Games of one kind finish faster than its leaderboard can be written.
      Namespace: AWS/DynamoDB
      MetricName: WriteThrottleEvents
      Dimensions: [{ Name: TableName, Value: !Ref Table }, { Name: GlobalSecondaryIndexName, Value: by-wins }]
      Statistic: Sum
      Threshold: 10
      ComparisonOperator: GreaterThanOrEqualToThreshold
      Period: 300
      EvaluationPeriods: 1
      TreatMissingData: notBreaching
      AlarmActions: [!Ref AlarmTopic]

Outputs:
  ApiUrl:
    Description: The API, with the web client at its root
    Value: !Sub https://${Api}.execute-api.${AWS::Region}.${AWS::URLSuffix}
  DomainTarget:
    Condition: HasDomain
    Description: What the domain's CNAME or alias record must point at
    Value: !GetAtt Domain.RegionalDomainName
  DomainTargetZoneId:
    Condition: HasDomain
    Description: The target's hosted zone, for an alias record in Route 53
    Value: !GetAtt Domain.RegionalHostedZoneId
  AdminTokenArn:
    Condition: HasAdminApi
    Description: The secret that holds the admin token
    Value: !Ref AdminToken
  LiveUrl:
    Description: The WebSocket for live updates
    Value: !Sub wss://${LiveApi}.execute-api.${AWS::Region}.${AWS::URLSuffix}/${LiveStage}
  TableName:
    Description: Games, players and standings
    Value: !Ref Table
  CredentialsTableName:
    Description: Password hashes, refresh tokens and emails
    Value: !Ref CredentialsTable
  FailedJobQueueArn:
    Description: The worker's messages that have failed too often
    Value: !GetAtt FailedJobQueue.Arn
  AlarmTopicArn:
    Description: The SNS topic that every alarm notifies
    Value: !Ref AlarmTopic
