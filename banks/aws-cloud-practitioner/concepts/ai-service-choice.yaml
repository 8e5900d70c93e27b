id: ai-service-choice
title: Choosing an AI or machine learning service
summary: >-
  AWS has ready-made AI services for common tasks, and a platform for building your own models. What goes in and what
  must come out decide between them.
objectives:
  CLF-C02: ["3.7.1"]
lesson: |
  In **machine learning (ML)**, a **model** learns patterns from example data, which is called **training**, and then
  makes predictions about new data.

  ### Ready-made AI services

  For common tasks, AWS has already trained the model. You send data to the service and get a result, with no ML
  expertise. Tell these services apart by their input and output.

  | Service | Takes | Gives |
  | --- | --- | --- |
  | Amazon Transcribe | Speech | Text |
  | Amazon Polly | Text | Speech |
  | Amazon Translate | Text | Text in another language |
  | Amazon Comprehend | Text | Sentiment, key phrases, and names of people, places or brands |
  | Amazon Textract | Scanned documents | Text, handwriting, form fields and tables |
  | Amazon Rekognition | Images and video | Objects, faces and inappropriate content |
  | Amazon Lex | A user's spoken or typed words | A conversation that works out what the user wants |

  **Sentiment** is whether a text is positive or negative. The services can be chained, so that the output of one is the
  input of the next.

  ### Your own models

  **Amazon SageMaker AI** provides managed tools and infrastructure to build, train and deploy models. Choose it when no
  ready-made service does the task, or when you need control of the algorithm. It asks for your own data and more
  effort.

  **Generative AI** creates new content. Amazon Bedrock offers large pretrained **foundation models** for that purpose.

  ### Easily confused

  - **Transcribe and Polly** are opposites. Transcribe listens, and Polly speaks.
  - **Transcribe and Lex** both recognize speech. Only Lex holds a dialogue.
  - **Textract and Rekognition** both find text in pictures. Textract understands the layout of documents, while
    Rekognition analyzes scenes.
  - **Textract and Comprehend** often work in turn. The first gets the words off the page, and the second finds their
    meaning.
sources:
  - title: "Overview of AWS: Machine learning and AI"
    url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/machine-learning.html
    checked: 2026-12-31
  - title: "Decision guide: Choosing an AWS machine learning service"
    url: https://docs.aws.amazon.com/decision-guides/latest/decision-guides/ml-guide.html
    checked: 2026-12-31
questions:
  - id: lender-trains-on-loan-history
    title: Predicting repayment from a company's own data
    type: single
    difficulty: easy
    stem: >-
      A lender's data scientists want to predict which borrowers will repay a loan. They have 10 years of numeric
      account records, and they want to choose the algorithm, train the model, and deploy it on managed infrastructure.
      Which AWS service meets these requirements?
    clues:
      - numeric account records
      - choose the algorithm
    options:
      - id: comprehend
        text: Amazon Comprehend
        why: >-
          Even its custom models work on natural language text, and customers do not select the algorithm behind them.
      - id: sagemaker
        text: Amazon SageMaker AI
        correct: true
        why: >-
          It provides managed tools to build, train and deploy a model for any use case, with the algorithm of the
          team's choice.
      - id: textract
        text: Amazon Textract
        why: It could read the figures from scanned loan applications, but it makes no predictions about the borrowers.
      - id: rekognition
        text: Amazon Rekognition
        why: Its models analyze images and video, and cannot be trained on a table of account records.
    quick_answer: SageMaker AI is the service for building, training and deploying your own models.
    explanation: >-
      AWS offers machine learning at two levels. AI services such as Comprehend, Textract and Rekognition each perform a
      particular kind of task with models that AWS provides. They need little expertise and allow little control. Amazon
      SageMaker AI is a platform on which a team prepares data, picks or writes an algorithm, trains a model and hosts
      it, while AWS manages the infrastructure. Predicting repayment from the lender's own numbers is not a task that
      those ready-made services perform. A scenario with data scientists, their own training data and a choice of
      algorithm points to SageMaker AI.
    trap: Expecting a ready-made AI service to learn any prediction task from a company's data.
    sources:
      - title: "Overview of AWS: Machine learning and AI"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/machine-learning.html
        checked: 2026-12-31
      - title: "Decision guide: Choosing an AWS machine learning service"
        url: https://docs.aws.amazon.com/decision-guides/latest/decision-guides/ml-guide.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: patients-rebook-by-talking
    title: Letting customers make appointments in their own words
    type: single
    difficulty: easy
    stem: >-
      A clinic wants patients to change appointments by speaking or typing in their own words. The system must work out
      what a patient wants, ask for any missing details, and confirm the new time. The clinic has no machine learning
      expertise. Which AWS service meets these requirements?
    clues:
      - speaking or typing
      - ask for any missing details
    options:
      - id: transcribe
        text: Amazon Transcribe
        why: The patient's speech would be written down, but nothing would interpret the request or ask a question back.
      - id: comprehend
        text: Amazon Comprehend
        why: It analyzes a piece of text that it is given, and does not conduct a dialogue over several turns.
      - id: polly
        text: Amazon Polly
        why: It can read a prepared reply aloud, but has no means of understanding what the patient says.
      - id: lex
        text: Amazon Lex
        correct: true
        why: >-
          It recognizes the intent behind voice or text input and manages the conversation, prompting until it has what
          it needs.
    quick_answer: Amazon Lex builds voice and text chatbots.
    explanation: >-
      Amazon Lex is a service for building conversational interfaces, commonly called chatbots. It combines speech
      recognition with natural language understanding, which identifies the user's intent, such as moving an
      appointment. The clinic describes the basic flow of the conversation, and Lex manages the dialogue from there.
      Transcribe, Comprehend and Polly each do something that resembles one step of this, but each converts or analyzes
      its input once and stops. The deciding feature is the back-and-forth. When a system must respond to people and ask
      follow-up questions, choose Lex.
    trap: Choosing a speech-to-text service because the users speak.
    sources:
      - title: "Overview of AWS: Machine learning and AI"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/machine-learning.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: marketplace-screens-uploads
    title: Screening photos that users upload
    type: single
    difficulty: medium
    stem: >-
      An online marketplace receives thousands of photos from sellers every hour. It wants to label the objects in each
      photo and flag inappropriate pictures before they are published. Which AWS service meets these requirements with
      the LEAST development effort?
    clues:
      - label the objects in each photo
      - LEAST development effort
    options:
      - id: rekognition
        text: Amazon Rekognition
        correct: true
        why: >-
          Its pretrained models identify objects and detect inappropriate content in images, so the marketplace only has
          to submit each photo.
      - id: sagemaker
        text: Amazon SageMaker AI
        why: >-
          Suitable models could be built or adapted there, but selecting, deploying and maintaining them is work that
          can be avoided.
      - id: textract
        text: Amazon Textract
        why: From an image it extracts writing, forms and tables. It does not recognize what a photo depicts.
      - id: comprehend
        text: Amazon Comprehend
        why: It could analyze the wording of a seller's description, but not the objects or scenes in the pictures.
    quick_answer: Rekognition identifies objects and inappropriate content in images, with no model to build.
    explanation: >-
      Amazon Rekognition analyzes images and video with models that AWS has already trained. An application submits a
      photo and receives labels for the objects and scenes in it, or an indication that the content may be
      inappropriate. Both of the marketplace's needs are standard features. SageMaker AI is capable of the same result,
      and so the phrase about effort decides: a custom model is worthwhile only when a ready-made service cannot do the
      job. Textract also accepts images, but is meant for pictures of documents. For understanding what a picture shows,
      choose Rekognition.
    trap: Choosing the most flexible ML service for a task that a pretrained service already does.
    sources:
      - title: "Overview of AWS: Machine learning and AI"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/machine-learning.html
        checked: 2026-12-31
      - title: "Decision guide: Choosing an AWS machine learning service"
        url: https://docs.aws.amazon.com/decision-guides/latest/decision-guides/ml-guide.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: paper-comment-cards
    title: Processing scanned feedback forms
    type: multiple
    difficulty: medium
    stem: >-
      A hotel chain scans handwritten guest feedback forms. It wants to capture the value in each field of a form, and
      then determine whether the guest's comments are positive or negative. The company does not want to train or host
      models. Which AWS services should it use? (Choose two.)
    clues:
      - the value in each field of a form
      - positive or negative
    options:
      - id: rekognition
        text: Amazon Rekognition
        why: It can spot words in a picture, but does not pair the fields of a form with their values.
      - id: comprehend
        text: Amazon Comprehend
        correct: true
        why: >-
          Sentiment analysis is one of its built-in features, and it can be applied to the comments once they are text.
      - id: transcribe
        text: Amazon Transcribe
        why: Its input is recorded or live speech, so it can do nothing with handwriting on a scanned page.
      - id: textract
        text: Amazon Textract
        correct: true
        why: It reads print and handwriting from scanned documents, and identifies which value belongs to which field.
      - id: sagemaker
        text: Amazon SageMaker AI
        why: Using it would mean training or hosting models, which the hotel chain has said that it does not want.
    quick_answer: Textract extracts the form's fields, and Comprehend finds the sentiment of the comments.
    explanation: >-
      This task has two steps, with a ready-made service for each. Amazon Textract turns a scanned page into data. It
      goes beyond recognizing characters, because it also understands forms and tables, and so can report that a certain
      number is the room number. Amazon Comprehend applies natural language processing to the resulting text, and judges
      how positive or negative it is. In everyday English, copying out handwriting is called transcribing, but Amazon
      Transcribe handles only audio. Choose each service by the kind of input that it receives and the output that is
      wanted.
    trap: Picking Amazon Transcribe for handwriting because of the everyday meaning of its name.
    sources:
      - title: "Overview of AWS: Machine learning and AI"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/machine-learning.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: safety-briefings-in-spanish
    title: Producing audio in another language
    type: multiple
    difficulty: medium
    stem: >-
      A company has audio recordings of safety briefings in English, with no written scripts. It wants to build an
      automated process from pretrained AI services that produces Spanish audio versions of the briefings. Which AWS
      services should the process use? (Choose three.)
    clues:
      - audio recordings
      - no written scripts
      - Spanish audio versions
    options:
      - id: polly
        text: Amazon Polly
        correct: true
        why: As the last step, it turns the Spanish text into lifelike speech that can be saved as audio.
      - id: lex
        text: Amazon Lex
        why: It listens in order to hold a conversation with a user, and a recorded briefing involves no dialogue.
      - id: transcribe
        text: Amazon Transcribe
        correct: true
        why: The recordings have no scripts, so its speech recognition is needed first to produce the English text.
      - id: comprehend
        text: Amazon Comprehend
        why: It can identify the language of a text and its key phrases, but cannot rewrite it in another language.
      - id: textract
        text: Amazon Textract
        why: The text that it extracts comes from scanned documents, and the company has only sound recordings.
      - id: translate
        text: Amazon Translate
        correct: true
        why: In the middle of the process, it converts the English text of each briefing into Spanish text.
    quick_answer: Transcribe turns speech into text, Translate changes the language, and Polly speaks the result.
    explanation: >-
      Each pretrained AI service performs one conversion, and larger tasks are built by linking them. Amazon Translate
      works on text, so it can neither listen to the recordings nor produce audio. Amazon Transcribe goes before it, to
      convert speech to text, and Amazon Polly goes after it, to convert text to speech. If the company had wanted
      Spanish subtitles, it could have stopped after the second step. To solve a question like this, write down the form
      of the data at the start and at the end, and find a service for each change in between.
    trap: Expecting Amazon Translate to accept and return speech by itself.
    sources:
      - title: "Overview of AWS: Machine learning and AI"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/machine-learning.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
