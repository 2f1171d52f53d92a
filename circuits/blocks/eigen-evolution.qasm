OPENQASM 3.0;
// metadata: {"classes": ["-1", "1"]}
include "stdgates.inc";
gate multiplexed_ry _gate_q_0, _gate_q_1, _gate_q_2 {
  ry(-1.2280000000000002) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(0.6226049867319696) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(0.5674026564041363) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(0.9616825130998349) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
}
gate eigen_evolution _gate_q_0, _gate_q_1, _gate_q_2 {
  s _gate_q_2;
  h _gate_q_2;
  s _gate_q_2;
  multiplexed_ry _gate_q_0, _gate_q_1, _gate_q_2;
  sx _gate_q_2;
}
qubit[2] mode;
qubit[1] clock;
eigen_evolution mode[0], mode[1], clock[0];
gphase(5.497787143782138);
