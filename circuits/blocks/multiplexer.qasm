OPENQASM 3.0;
// metadata: {"classes": ["-1", "1"]}
include "stdgates.inc";
gate multiplexed_ry _gate_q_0, _gate_q_1, _gate_q_2 {
  ry(0.39269908169872414) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(1.1780972450961724) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(0.39269908169872414) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(-0.39269908169872414) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
}
qubit[2] select;
qubit[1] target;
multiplexed_ry select[0], select[1], target[0];
