id: scaling-and-load-balancing
title: Adding capacity and spreading traffic
summary: >-
  A busy application may need more servers, a bigger server, or a better way to share requests among the servers that it
  has. Each is a different tool.
objectives:
  CLF-C02: ["3.3.4", "3.3.5"]
lesson: |
  There are two ways to give an application more capacity.

  - **Vertical scaling** makes one server bigger. On Amazon EC2, you **resize** an instance by changing its instance
    type. It is the way to grow software that cannot run on several servers.
  - **Horizontal scaling** adds servers, called *scaling out*, and removes them, called *scaling in*.

  **Amazon EC2 Auto Scaling** automates horizontal scaling. You give an **Auto Scaling group** a minimum and a maximum
  number of instances, and policies that launch or terminate instances as demand changes. Capacity that follows demand
  in both directions is **elasticity**. The group also replaces failed instances and keeps instances evenly spread
  across Availability Zones. You pay for the resources that it uses, with no additional fee.

  ### Load balancers

  Clients need one address for all those instances. **Elastic Load Balancing** provides it, and shares incoming traffic
  among **targets**, such as instances or containers. It tests each target with a **health check** and sends traffic to
  those that pass.

  | | Application Load Balancer | Network Load Balancer |
  | --- | --- | --- |
  | Works at | Layer 7, the request | Layer 4, the connection |
  | Traffic | HTTP and HTTPS | TCP, UDP and TLS |
  | Known for | Routing by URL path or host name | Static IP addresses, very low latency |

  A third type, the Gateway Load Balancer, spreads traffic across virtual appliances such as third-party firewalls.

  ### Do not confuse the two jobs

  A load balancer never launches an instance, and an Auto Scaling group never forwards a request. They are usually used
  together: the group registers each new instance with the load balancer. If the problem is *how much capacity exists*,
  think of scaling. If it is *where traffic goes*, think of load balancing.
sources:
  - title: "EC2 Auto Scaling: What is Amazon EC2 Auto Scaling?"
    url: https://docs.aws.amazon.com/autoscaling/ec2/userguide/what-is-amazon-ec2-auto-scaling.html
    checked: 2026-12-31
  - title: "EC2: Instance type changes"
    url: https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/ec2-instance-resize.html
    checked: 2026-12-31
  - title: "Elastic Load Balancing: What is an Application Load Balancer?"
    url: https://docs.aws.amazon.com/elasticloadbalancing/latest/application/introduction.html
    checked: 2026-12-31
  - title: "Elastic Load Balancing: What is a Network Load Balancer?"
    url: https://docs.aws.amazon.com/elasticloadbalancing/latest/network/introduction.html
    checked: 2026-12-31
  - title: "Overview of AWS: Networking and content delivery"
    url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/networking-services.html
    checked: 2026-12-31
questions:
  - id: ticket-site-peaks-and-lulls
    title: Matching web server capacity to demand
    type: single
    difficulty: easy
    stem: >-
      A company runs a ticketing website on six Amazon EC2 instances that share the traffic evenly. All six are
      overloaded when a popular event goes on sale, and they are nearly idle at other times. The company wants to handle
      the peaks without paying for unused capacity. What should the company do?
    clues:
      - share the traffic evenly
      - without paying for unused capacity
    options:
      - id: alb
        text: Route requests through an Application Load Balancer.
        why: >-
          Traffic is already even. Distributing it again leaves the same six instances overloaded at peaks and idle
          afterward.
      - id: resize
        text: Change the instances to a larger instance type.
        why: Bigger instances would be billed at their higher rate through all the quiet hours as well.
      - id: asg
        text: Place the instances in an Auto Scaling group.
        correct: true
        why: >-
          With a scaling policy, the group launches instances as demand rises and terminates them as it falls, so cost
          follows use.
      - id: nlb
        text: Route connections through a Network Load Balancer.
        why: >-
          However many connections the load balancer can accept, it adds no servers to process them and removes none
          later.
    quick_answer: Amazon EC2 Auto Scaling adds instances for a peak and removes them afterward.
    explanation: >-
      Amazon EC2 Auto Scaling changes the number of instances in a group, between a minimum and a maximum that the
      company sets. That gives the website elasticity: capacity grows for the sale and shrinks when the buyers leave.
      The scenario has two problems, too little capacity at one time and too much at another, and only a changing number
      of instances solves both. A permanent move to larger instances fixes the first by making the second worse. A load
      balancer helps when some servers are busy while others are not, which is not the case here.
    trap: Expecting a load balancer to create capacity when every server is already busy.
    sources:
      - title: "EC2 Auto Scaling: What is Amazon EC2 Auto Scaling?"
        url: https://docs.aws.amazon.com/autoscaling/ec2/userguide/what-is-amazon-ec2-auto-scaling.html
        checked: 2026-12-31
      - title: "Elastic Load Balancing: What is an Application Load Balancer?"
        url: https://docs.aws.amazon.com/elasticloadbalancing/latest/application/introduction.html
        checked: 2026-12-31
      - title: "EC2: Instance type changes"
        url: https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/ec2-instance-resize.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: report-worker-fails-overnight
    title: Recovering an application that runs on one server
    type: single
    difficulty: medium
    stem: >-
      A company generates reports on one Amazon EC2 instance, which stores no data and has CPU and memory to spare.
      The instance occasionally fails at night, and no reports are produced until an engineer launches another. The
      company wants service to be restored automatically. Which action meets this requirement?
    clues:
      - has CPU and memory to spare
      - until an engineer launches another
      - restored automatically
    options:
      - id: nlb
        text: Register the instance with a Network Load Balancer.
        why: >-
          Health checks would notice the failure, but a load balancer cannot launch an instance and would have no
          other target.
      - id: resize
        text: Change the instance to a larger instance type.
        why: Capacity is not what is lacking, and a bigger instance that failed would still wait for an engineer.
      - id: asg
        text: Place the instance in an Auto Scaling group.
        correct: true
        why: A group monitors the health of its instances and replaces a failed one, even when its size is fixed at one.
      - id: alb
        text: Register the instance with an Application Load Balancer.
        why: It can only steer requests among servers that already exist, and the company has just the one.
    quick_answer: An Auto Scaling group replaces failed instances, even if it never grows.
    explanation: >-
      Amazon EC2 Auto Scaling is known for adding and removing instances as demand changes, but its basic job is to
      maintain the number that the company asks for. It checks the health of each instance and launches a replacement
      when one is impaired or terminated. A group with a minimum and a maximum of one therefore keeps a single server
      running, and there is no additional fee for the group. This works well here because the server holds no data to
      lose. Load balancers run health checks too, but they respond by rerouting traffic. Only the group responds by
      replacing.
    trap: Dismissing Auto Scaling because the application needs only one server.
    sources:
      - title: "EC2 Auto Scaling: What is Amazon EC2 Auto Scaling?"
        url: https://docs.aws.amazon.com/autoscaling/ec2/userguide/what-is-amazon-ec2-auto-scaling.html
        checked: 2026-12-31
      - title: "Elastic Load Balancing: What is an Application Load Balancer?"
        url: https://docs.aws.amazon.com/elasticloadbalancing/latest/application/introduction.html
        checked: 2026-12-31
      - title: "Elastic Load Balancing: What is a Network Load Balancer?"
        url: https://docs.aws.amazon.com/elasticloadbalancing/latest/network/introduction.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: catalog-and-checkout-one-address
    title: Sending different URL paths to different servers
    type: single
    difficulty: medium
    stem: >-
      An online store runs its catalog and its checkout on separate sets of Amazon EC2 instances under one domain name.
      HTTPS requests whose URLs begin with `/checkout` must reach the checkout instances. All other requests must reach
      the catalog instances. Which AWS resource can direct the requests in this way?
    clues:
      - HTTPS requests whose URLs begin with
    options:
      - id: nlb
        text: Network Load Balancer
        why: Working at layer 4, it sees addresses and ports but does not read the URL in a request.
      - id: asg
        text: Auto Scaling group
        why: A group decides how many instances run in each set. No request ever passes through it.
      - id: gwlb
        text: Gateway Load Balancer
        why: >-
          Its purpose is to pass traffic through virtual appliances, such as firewalls, and it has no rules for URL
          paths.
      - id: alb
        text: Application Load Balancer
        correct: true
        why: >-
          It reads each HTTP or HTTPS request at layer 7, and its rules can choose a group of targets by the path in the
          URL.
    quick_answer: An Application Load Balancer can route each request by its URL path.
    explanation: >-
      An Application Load Balancer understands HTTP and HTTPS. It compares each request with rules that the company
      defines, and forwards the request to the matching group of targets. Rules can look at the path, the host name,
      headers and other fields, so one address can front several parts of a website. A Network Load Balancer can carry
      HTTPS traffic too, but it handles that traffic as connections and cannot tell a catalog page from a checkout page.
      When the destination depends on what a web request says, the choice is the layer 7 load balancer.
    trap: Thinking that any load balancer that carries HTTPS can also read the URL.
    sources:
      - title: "Elastic Load Balancing: What is an Application Load Balancer?"
        url: https://docs.aws.amazon.com/elasticloadbalancing/latest/application/introduction.html
        checked: 2026-12-31
      - title: "Elastic Load Balancing: What is a Network Load Balancer?"
        url: https://docs.aws.amazon.com/elasticloadbalancing/latest/network/introduction.html
        checked: 2026-12-31
      - title: "Elastic Load Balancing: What is a Gateway Load Balancer?"
        url: https://docs.aws.amazon.com/elasticloadbalancing/latest/gateway/introduction.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: meter-readings-over-udp
    title: Spreading device traffic across servers
    type: single
    difficulty: medium
    stem: >-
      A utility company's application receives readings from millions of meters over UDP. Ten Amazon EC2 instances
      provide enough capacity to process the readings. The company needs to spread the traffic across the instances
      through an entry point that has static IP addresses. Which AWS resource meets these requirements?
    clues:
      - over UDP
      - static IP addresses
    options:
      - id: nlb
        text: Network Load Balancer
        correct: true
        why: >-
          It supports UDP, has a static IP address in each enabled Availability Zone, and scales to millions of requests
          per second.
      - id: alb
        text: Application Load Balancer
        why: Only HTTP and HTTPS requests are accepted, so it cannot receive what these meters send.
      - id: asg
        text: Amazon EC2 Auto Scaling group
        why: The company has enough instances already, and a group offers no address to which the meters could send.
      - id: gwlb
        text: Gateway Load Balancer
        why: >-
          This type sits unseen in a network path to feed inspection appliances. It is not an address that clients call.
    quick_answer: A Network Load Balancer distributes UDP traffic and provides static IP addresses.
    explanation: >-
      A Network Load Balancer works at layer 4, where traffic is identified by protocol, address and port. It can
      therefore distribute TCP and UDP traffic of any kind, whether or not that traffic comes from a web browser. Each
      Availability Zone that it uses gets a static IP address, which helps when devices are configured once and rarely
      updated. The word "application" in the scenario is no reason to choose an Application Load Balancer, whose name
      refers to the application layer of networking. Start with the protocol: UDP, or TCP that is not HTTP, points to
      layer 4.
    trap: Choosing an Application Load Balancer because the workload is called an application.
    sources:
      - title: "Elastic Load Balancing: What is a Network Load Balancer?"
        url: https://docs.aws.amazon.com/elasticloadbalancing/latest/network/introduction.html
        checked: 2026-12-31
      - title: "Elastic Load Balancing: What is an Application Load Balancer?"
        url: https://docs.aws.amazon.com/elasticloadbalancing/latest/application/introduction.html
        checked: 2026-12-31
      - title: "Overview of AWS: Networking and content delivery"
        url: https://docs.aws.amazon.com/whitepapers/latest/aws-overview/networking-services.html
        checked: 2026-12-31
      - title: "Elastic Load Balancing: What is a Gateway Load Balancer?"
        url: https://docs.aws.amazon.com/elasticloadbalancing/latest/gateway/introduction.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
  - id: fixed-fleet-new-front-end
    title: What Elastic Load Balancing does by itself
    type: multiple
    difficulty: hard
    stem: >-
      A company runs a website on four Amazon EC2 instances in two Availability Zones. It adds an Application Load
      Balancer in front of the instances and makes no other changes. The company does not use Amazon EC2 Auto Scaling.
      Which behaviors will the company gain? (Choose two.)
    clues:
      - makes no other changes
      - does not use Amazon EC2 Auto Scaling
    options:
      - id: replace
        text: An instance that fails health checks is replaced.
        why: Launching a replacement is the work of an Auto Scaling group, which this company does not have.
      - id: skip
        text: An instance that fails health checks stops getting requests.
        correct: true
        why: The load balancer monitors its targets and routes to the healthy ones, so users avoid the broken server.
      - id: grow
        text: The number of instances in each zone follows the demand.
        why: The load balancer scales its own capacity with traffic, while the fleet behind it stays at four.
      - id: rebalance
        text: Instances are relaunched in one zone if the other zone fails.
        why: Traffic would shift to the surviving instances, but a load balancer cannot start new ones anywhere.
      - id: contact
        text: Clients reach both zones through one point of contact.
        correct: true
        why: >-
          Users address the load balancer, which shares their requests among targets in the Availability Zones that it
          serves.
    quick_answer: >-
      A load balancer gives clients one point of contact and routes around unhealthy instances. It launches nothing.
    explanation: >-
      Elastic Load Balancing manages traffic. It accepts requests at one address, checks the health of its registered
      targets, and forwards requests to those that pass. It has no power over the instances themselves. If one of the
      four fails, the website continues on three until somebody repairs or replaces it. Amazon EC2 Auto Scaling manages
      the instances: it replaces failed ones, balances them across Availability Zones, and changes their number with
      demand. Both services use health checks, which is why they are confused. One reacts by rerouting, and the other by
      replacing.
    trap: Assuming that the service that detects a failed instance also replaces it.
    sources:
      - title: "Elastic Load Balancing: What is an Application Load Balancer?"
        url: https://docs.aws.amazon.com/elasticloadbalancing/latest/application/introduction.html
        checked: 2026-12-31
      - title: "EC2 Auto Scaling: What is Amazon EC2 Auto Scaling?"
        url: https://docs.aws.amazon.com/autoscaling/ec2/userguide/what-is-amazon-ec2-auto-scaling.html
        checked: 2026-12-31
    author: model-writer
    reviewed: { by: model-checker, date: 2026-12-31 }
