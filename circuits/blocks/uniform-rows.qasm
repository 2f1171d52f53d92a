OPENQASM 3.0;
// metadata: {"classes": ["-1", "1"]}
include "stdgates.inc";
gate multiplexed_ry _gate_q_0, _gate_q_1 {
  ry(0.9553166181245093) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(-0.9553166181245093) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate multiplexed_ry_2 _gate_q_0, _gate_q_1, _gate_q_2 {
  ry(1.1780972450961724) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(0.39269908169872414) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(-0.39269908169872414) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(-1.1780972450961724) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
}
gate amplitudes _gate_q_0, _gate_q_1, _gate_q_2 {
  multiplexed_ry _gate_q_0, _gate_q_2;
  multiplexed_ry_2 _gate_q_0, _gate_q_2, _gate_q_1;
}
gate uniform_rows _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  amplitudes _gate_q_0, _gate_q_1, _gate_q_2;
}
qubit[1] control;
qubit[2] index;
qubit[1] work;
uniform_rows control[0], index[0], index[1], work[0];
