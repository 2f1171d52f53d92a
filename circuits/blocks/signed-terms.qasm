OPENQASM 3.0;
// metadata: {"classes": ["-1", "1"]}
include "stdgates.inc";
gate multiplexed_ry _gate_q_0 {
  ry(0.7319060600917313) _gate_q_0;
}
gate multiplexed_ry_2 _gate_q_0, _gate_q_1 {
  ry(1.8263359877443288) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(-0.026308007684279544) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate multiplexed_ry_3 _gate_q_0, _gate_q_1, _gate_q_2 {
  ry(0.7853981633974483) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(0.7853981633974483) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(0.7853981633974483) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(0.7853981633974483) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
}
gate signed_terms _gate_q_0, _gate_q_1, _gate_q_2 {
  multiplexed_ry _gate_q_2;
  multiplexed_ry_2 _gate_q_2, _gate_q_1;
  multiplexed_ry_3 _gate_q_1, _gate_q_2, _gate_q_0;
}
qubit[1] sign;
qubit[2] mode;
signed_terms sign[0], mode[0], mode[1];
