OPENQASM 3.0;
// metadata: {"classes": ["-1", "1"]}
include "stdgates.inc";
gate multiplexed_ry _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  ry(0.31969492191187204) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  ry(0.562635351385841) _gate_q_3;
  cx _gate_q_1, _gate_q_3;
  ry(-0.4168565179225887) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  ry(0.5477562937369245) _gate_q_3;
  cx _gate_q_2, _gate_q_3;
  ry(-0.7119103337443751) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  ry(0.17451515987986443) _gate_q_3;
  cx _gate_q_1, _gate_q_3;
  ry(-0.5552925068386699) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  ry(0.49232141199340157) _gate_q_3;
  cx _gate_q_2, _gate_q_3;
}
gate fitted_reciprocal _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  multiplexed_ry _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3;
}
qubit[3] clock;
qubit[1] flag;
fitted_reciprocal clock[0], clock[1], clock[2], flag[0];
